title: Defender detected malware
id: a70e7ad1-0a00-4e6c-a4da-1c88e51774d6
status: experimental
description: Microsoft Defender reported a threat. The record does not say that it ran.
author: Probative
tags:
  - attack.execution
  - attack.t1204.002
logsource:
  product: windows
  service: windefend
detection:
  selection:
    EventID:
      - 1006
      - 1015
      - 1116
  filter_unwanted:
    ThreatName|startswith: 'PUA:'
  condition: selection and not filter_unwanted
falsepositives:
  - A test file such as EICAR
  - A download that was blocked before it ran
level: medium
narrative: Defender detected {ThreatName} in {Path}.
examples:
  match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 1116
      Threat Name: Trojan:Win32/Example.A
      Path: 'file:_C:\Users\dana\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 1116
      Threat Name: PUA:Win32/Toolbar
      Path: 'file:_C:\Users\dana\a.exe'
