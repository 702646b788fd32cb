title: Security log cleared
id: '0bd2a0af-f722-43c1-9200-e10547b93d39'
status: experimental
description: Everything that the log held before this record is gone from it.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.005
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 1102
    Provider_Name: Microsoft-Windows-Eventlog
  condition: selection
falsepositives:
  - Preparing a system image
  - An administrator freeing space
level: medium
narrative: '{SubjectUserName} cleared the Security log.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Eventlog
      EventID: 1102
      SubjectUserName: dana
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Eventlog
      EventID: 1105
      SubjectUserName: dana
