title: Service installed
id: '45437ab4-45a8-4839-9953-821490c7864d'
status: experimental
description: A service or driver was added.
author: Probative
tags:
  - attack.persistence
  - attack.t1543.003
logsource:
  product: windows
  service: system
detection:
  selection:
    Provider_Name: Service Control Manager
    EventID: 7045
  condition: selection
falsepositives:
  - Software and driver installation
level: informational
narrative: The service {ServiceName} was installed from {ImagePath}.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: Sync
      ImagePath: 'C:\Program Files\Sync\s.exe'
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7040
      ServiceName: Sync
      ImagePath: 'C:\Program Files\Sync\s.exe'
