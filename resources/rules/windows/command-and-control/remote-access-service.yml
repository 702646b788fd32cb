title: Remote access product installed as a service
id: d2e74890-52b1-4965-9cff-c160e33dd5a1
status: experimental
description: Intruders install commercial remote control software to keep access.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1219
logsource:
  product: windows
  service: system
detection:
  selection:
    Provider_Name: Service Control Manager
    EventID: 7045
    ServiceName|contains:
      - AnyDesk
      - ScreenConnect
      - TeamViewer
      - AteraAgent
      - Splashtop
      - RustDesk
      - Mesh Agent
      - tvnserver
  condition: selection
falsepositives:
  - The organisation's own support tool
level: low
narrative: The remote access service {ServiceName} was installed.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: AnyDesk Service
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: Desktop Sync
