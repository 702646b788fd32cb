title: Search for stored passwords
id: '2b861907-9f92-44e8-96e1-6081470aa8b4'
status: experimental
description: The command lists or reveals passwords kept in files, the registry, IIS, Wi-Fi profiles or the credential vault.
author: Probative
tags:
  - attack.credential-access
  - attack.t1552.001
  - attack.t1555
logsource:
  product: windows
  category: process_creation
detection:
  files:
    Image|endswith: '\findstr.exe'
    CommandLine|contains:
      - password
      - unattend
  registry:
    Image|endswith: '\reg.exe'
    CommandLine|contains|all:
      - query
      - /f
      - passw
  iis:
    Image|endswith: '\appcmd.exe'
    CommandLine|contains|all:
      - list
      - '/text:'
    CommandLine|contains:
      - password
      - /text:*
  wifi:
    Image|endswith: '\netsh.exe'
    CommandLine|contains|all:
      - wlan
      - key=clear
  vault:
    Image|endswith: '\vaultcmd.exe'
    CommandLine|contains: /listcreds
  browser:
    CommandLine|contains:
      - '\Login Data'
      - '\logins.json'
      - '\key4.db'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\xcopy.exe'
      - '\esentutl.exe'
  condition: files or registry or iis or wifi or vault or browser
falsepositives:
  - An administrator recovering a forgotten password
level: medium
narrative: '{User} ran a command that looks for stored passwords: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'findstr /si cpassword \\corp\sysvol\*.xml'
      Image: 'C:\Windows\System32\findstr.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: findstr /i error app.log
      Image: 'C:\Windows\System32\findstr.exe'
