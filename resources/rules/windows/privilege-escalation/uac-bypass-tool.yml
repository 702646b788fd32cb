title: Known UAC bypass tool started
id: af6ed088-e9ed-49a8-81fc-88910402699b
status: experimental
description: The file name or the name compiled into the program is that of UACMe.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\uacme.exe'
        - '\akagi.exe'
        - '\akagi32.exe'
        - '\akagi64.exe'
    - OriginalFileName:
        - uacme.exe
        - akagi.exe
        - akagi32.exe
        - akagi64.exe
  condition: program
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} started {Image}, which is named as a UAC bypass tool.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\u.exe'
      OriginalFileName: Akagi.exe
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\u.exe'
      OriginalFileName: Acme.exe
