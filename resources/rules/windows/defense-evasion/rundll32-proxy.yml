title: Rundll32 used to launch other code
id: b002fea0-8ccd-4409-bf90-be400e292a83
status: experimental
description: The export runs a script, an INF section or another program under a signed name.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1218.011
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\rundll32.exe'
    - OriginalFileName: rundll32.exe
  launcher:
    CommandLine|contains:
      - 'javascript:'
      - 'vbscript:'
      - RunHTMLApplication
      - RouteTheCall
      - RegisterOCX
      - LaunchApplication
      - ShellExec_RunDLL
      - ' -sta '
  opener:
    CommandLine|contains:
      - OpenURL
      - FileProtocolHandler
      - LaunchINFSection
      - InstallHinfSection
  web:
    CommandLine|contains:
      - ' http://'
      - ' https://'
      - '\Windows\INF\'
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: program and (launcher or (opener and not web))
falsepositives:
  - Software that opens a file or link through url.dll
  - Driver installers
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: rundll32 zipfldr.dll,RouteTheCall calc.exe
      Image: 'C:\Windows\System32\rundll32.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: rundll32 url.dll,FileProtocolHandler https://intranet/
      Image: 'C:\Windows\System32\rundll32.exe'
