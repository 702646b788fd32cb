title: Cryptocurrency miner started
id: '79902575-3a37-46ac-a832-713c597f91f7'
status: experimental
description: The arguments name a mining pool protocol or a miner's options.
author: Probative
tags:
  - attack.impact
  - attack.t1496
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains:
      - stratum+tcp://
      - stratum+ssl://
      - '--donate-level'
  condition: selection
falsepositives:
  - Mining by the machine's owner
level: high
narrative: '{User} started a miner: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: x.exe -o stratum+tcp://a.example:3333
      Image: 'C:\Windows\System32\x.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: w32tm /query /status
      Image: 'C:\Windows\System32\w32tm.exe'
