title: Remote desktop session opened
id: a24809e3-4a68-432b-9710-7edf64234621
status: experimental
description: The session manager logged a logon or reconnection from a network address.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.001
logsource:
  product: windows
  service: terminalservices-localsessionmanager
detection:
  selection:
    EventID:
      - 21
      - 25
    Address|contains:
      - '.'
      - ':'
  condition: selection
falsepositives:
  - Remote work and administration
level: low
narrative: '{User} opened a remote desktop session from {Address}.'
examples:
  match:
    - Channel: Microsoft-Windows-TerminalServices-LocalSessionManager/Operational
      EventID: 21
      User: 'CORP\dana'
      Address: '10.1.1.9'
  no_match:
    - Channel: Microsoft-Windows-TerminalServices-LocalSessionManager/Operational
      EventID: 21
      User: 'CORP\dana'
      Address: LOCAL
