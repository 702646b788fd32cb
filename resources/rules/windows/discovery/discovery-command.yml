title: Discovery command
id: '1f2f4da7-3f01-4f67-8d1d-7f68d5fe306d'
status: experimental
description: A built-in command reports on the host, its users or its network.
author: Probative
tags:
  - attack.discovery
  - attack.t1082
  - attack.t1033
  - attack.t1016
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\whoami.exe'
      - '\systeminfo.exe'
      - '\nltest.exe'
      - '\quser.exe'
      - '\qwinsta.exe'
      - '\netstat.exe'
      - '\tasklist.exe'
  condition: selection
falsepositives:
  - Everyday administration
level: informational
narrative: '{User} ran {Image}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: systeminfo
      Image: 'C:\Windows\System32\systeminfo.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: notepad systeminfo.txt
      Image: 'C:\Windows\System32\notepad.exe'
