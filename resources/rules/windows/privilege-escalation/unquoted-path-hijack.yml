title: Program started through an unquoted path
id: '03b13155-a571-4781-aa21-7233a537e2d7'
status: experimental
description: Windows tried the first word of a path that holds spaces, and found a program there.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1574.009
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - ':\Program.exe'
      - ':\Program Files\Common.exe'
      - ':\Documents.exe'
  condition: selection
falsepositives:
  - A stray file named Program.exe
level: high
narrative: '{ParentImage} started {Image}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\services.exe'
      Image: 'C:\Program.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\services.exe'
      Image: 'C:\Program Files\Contoso\Program.exe'
