title: Defender detected an intrusion tool or ransomware
id: '4edb8639-b8a9-4f0e-86d8-29eb76c492b9'
status: experimental
description: The threat's family is one that an intruder operates by hand.
author: Probative
tags:
  - attack.execution
  - attack.credential-access
  - attack.t1204.002
  - attack.t1003
logsource:
  product: windows
  service: windefend
detection:
  selection:
    EventID:
      - 1006
      - 1015
      - 1116
      - 1117
    ThreatName|contains:
      - Mimikatz
      - Mikatz
      - Meterpreter
      - CobaltStrike
      - 'Ransom:'
      - 'Backdoor:'
      - Lsass
      - Rubeus
      - Powersploit
      - Impacket
  condition: selection
falsepositives:
  - An authorised penetration test
  - A security analyst's sample collection
level: high
narrative: Defender detected {ThreatName} in {Path}.
examples:
  match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 1116
      Threat Name: HackTool:Win64/Mimikatz.A
      Path: 'file:_C:\Users\dana\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 1116
      Threat Name: HackTool:Win32/Keygen
      Path: 'file:_C:\Users\dana\a.exe'
