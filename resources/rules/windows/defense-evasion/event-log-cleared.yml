title: Event log cleared
id: '198c7edc-2f50-4a20-a159-d4ab498995db'
status: experimental
description: A log other than Security was emptied.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.005
logsource:
  product: windows
  service: system
detection:
  selection:
    EventID: 104
    Provider_Name: Microsoft-Windows-Eventlog
  condition: selection
falsepositives:
  - Preparing a system image
  - An administrator freeing space
level: medium
narrative: '{SubjectUserName} cleared an event log.'
examples:
  match:
    - Channel: System
      EventID: 104
      Provider_Name: Microsoft-Windows-Eventlog
      SubjectUserName: dana
  no_match:
    - Channel: System
      EventID: 104
      Provider_Name: Microsoft-Windows-Directory-Services-SAM
      SubjectUserName: dana
