title: Default pipe of an attack framework
id: b602d528-8b50-463f-9bd4-9d14ab815b6d
status: experimental
description: The name is a fixed default of Cobalt Strike or Covenant.
author: Probative
tags:
  - attack.command-and-control
  - attack.defense-evasion
  - attack.t1071
  - attack.t1055
logsource:
  product: windows
  service: sysmon
detection:
  selection:
    EventID:
      - 17
      - 18
    PipeName:
      - '\MSSE-*-server'
      - '\postex_*'
      - '\msagent_??'
      - '\status_??'
      - '\gruntsvc'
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
      PipeName: '\postex_4f2a'
      Image: 'C:\Windows\System32\rundll32.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\status_monitor'
      Image: 'C:\Windows\System32\rundll32.exe'
