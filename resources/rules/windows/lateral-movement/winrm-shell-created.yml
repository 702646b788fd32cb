title: WinRM shell opened on this host
id: '0623d932-72c7-466f-92d5-f50d6c089161'
status: experimental
description: The WinRM service created a shell for a client.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.006
logsource:
  product: windows
  service: winrm
detection:
  selection:
    EventID: 91
  condition: selection
falsepositives:
  - Remote administration and configuration management
level: low
narrative: The WinRM service created a shell for a client.
examples:
  match:
    - Channel: Microsoft-Windows-WinRM/Operational
      EventID: 91
  no_match:
    - Channel: Microsoft-Windows-WinRM/Operational
      EventID: 145
