title: PsExec pipes under another service name
id: c42a9ad5-6e23-4d86-b92a-268fd78b3e97
status: experimental
description: PsExec names its pipes service-host-pid-stdin, so the shape survives a renamed service.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1569.002
  - attack.t1036
logsource:
  product: windows
  service: sysmon
detection:
  selection:
    EventID:
      - 17
      - 18
    PipeName|endswith:
      - '-stdin'
      - '-stdout'
      - '-stderr'
  filter_default:
    PipeName|startswith: '\PSEXESVC'
  condition: selection and not filter_default
falsepositives:
  - An administrator using the -r option of PsExec
level: medium
narrative: The pipe {PipeName} was used by {Image}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\upd-WS7-4120-stdin'
      Image: 'C:\Windows\upd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\PSEXESVC-WS7-4120-stdin'
      Image: 'C:\Windows\upd.exe'
