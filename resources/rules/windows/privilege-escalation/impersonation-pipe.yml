title: Pipe named to capture a privileged client
id: '25e28a14-8a3a-4fd5-a9df-e605a0679183'
status: experimental
description: The Potato and PrintSpoofer exploits nest a system pipe's name under their own, so that a SYSTEM service connects to them.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134.001
logsource:
  product: windows
  service: sysmon
detection:
  selection:
    EventID:
      - 17
      - 18
    PipeName|endswith:
      - '?\pipe\spoolss'
      - '?\pipe\srvsvc'
      - '?\pipe\epmapper'
      - '?\pipe\lsarpc'
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: The pipe {PipeName} was used by {Image}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\x1\pipe\spoolss'
      Image: 'C:\Users\dana\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\spoolss'
      Image: 'C:\Windows\System32\spoolsv.exe'
