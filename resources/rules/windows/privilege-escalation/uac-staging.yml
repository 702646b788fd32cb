title: File staged for a UAC bypass
id: de4cb58c-a174-4992-9574-2e403f6fbe09
status: experimental
description: A program runs from a look-alike of the Windows folder with a trailing space, or wusa unpacks a cabinet into a system folder.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
  - attack.t1036
logsource:
  product: windows
  category: process_creation
detection:
  mock:
    Image|contains: ':\Windows \'
  unpack:
    Image|endswith: '\wusa.exe'
    CommandLine|contains|all:
      - '/extract:'
      - '\Windows\'
  condition: mock or unpack
falsepositives:
  - Manual repair of a system file from an update package
level: high
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows \System32\winsat.exe'
      CommandLine: winsat formal
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows\System32\winsat.exe'
      CommandLine: winsat formal
