title: Data wiped beyond recovery
id: '8c81be3a-4536-418f-b06e-c1985420c96f'
status: experimental
description: The command overwrites files or free space.
author: Probative
tags:
  - attack.impact
  - attack.defense-evasion
  - attack.t1485
  - attack.t1070.004
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\sdelete.exe'
        - '\sdelete64.exe'
    - OriginalFileName:
        - sdelete.exe
        - sdelete64.exe
  cipher:
    Image|endswith: '\cipher.exe'
    CommandLine|contains: '/w:'
  condition: tool or cipher
falsepositives:
  - Retiring a disk
  - Secure deletion required by policy
level: medium
narrative: '{User} ran a wiping command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cipher /w:C:\'
      Image: 'C:\Windows\System32\cipher.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cipher /e C:\Data'
      Image: 'C:\Windows\System32\cipher.exe'
