title: LSASS dumped through silent process exit
id: d4559ebf-66dc-4a83-9d1a-c1e46c411a2f
status: experimental
description: The process exit monitor writes a dump of a watched process, and was triggered for LSASS.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  service: application
detection:
  selection:
    Provider_Name: Microsoft-Windows-ProcessExitMonitor
    EventID:
      - 3000
      - 3001
  named:
    - Data|contains: '\lsass.exe'
    - param1|contains: '\lsass.exe'
    - param2|contains: '\lsass.exe'
  condition: selection and named
falsepositives:
  - Debugging of LSASS by vendor support
level: high
narrative: The process exit monitor reported on LSASS.
examples:
  match:
    - Channel: Application
      Provider_Name: Microsoft-Windows-ProcessExitMonitor
      EventID: 3001
      Data: "C:\\Windows\\System32\\lsass.exe\nC:\\Users\\dana\\a.exe"
  no_match:
    - Channel: Application
      Provider_Name: Microsoft-Windows-ProcessExitMonitor
      EventID: 3001
      Data: "C:\\Windows\\System32\\notepad.exe\nC:\\Windows\\System32\\taskkill.exe"
