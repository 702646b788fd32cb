title: Proxy program started with no arguments
id: '92056282-7107-4d8e-9813-cd35c7a54b95'
status: experimental
description: These programs do nothing without arguments, so an empty one is a host for injected code.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1055
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\rundll32.exe'
      - '\regsvr32.exe'
      - '\werfault.exe'
      - '\wermgr.exe'
      - '\regasm.exe'
      - '\regsvcs.exe'
    CommandLine|endswith:
      - rundll32.exe
      - rundll32.exe"
      - regsvr32.exe
      - regsvr32.exe"
      - werfault.exe
      - wermgr.exe
      - regasm.exe
      - regasm.exe"
      - regsvcs.exe"
  filter_system:
    ParentImage|endswith:
      - '\svchost.exe'
      - '\services.exe'
      - '\msedge.exe'
      - '\chrome.exe'
  condition: selection and not filter_system
falsepositives:
  - Someone opening the program by hand
level: medium
narrative: '{User} started {Image} with no arguments.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Windows\System32\rundll32.exe'
      Image: 'C:\Windows\System32\rundll32.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Windows\System32\rundll32.exe shell32.dll,Control_RunDLL'
      Image: 'C:\Windows\System32\rundll32.exe'
