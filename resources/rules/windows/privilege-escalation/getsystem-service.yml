title: Service installed to write to a named pipe
id: '5adbde76-0215-43bd-a085-36fd1fab3cc5'
status: experimental
description: The owner of the pipe takes the SYSTEM token of the service that connects.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134.001
logsource:
  product: windows
  service: system
detection:
  selection:
    Provider_Name: Service Control Manager
    EventID: 7045
    ImagePath|contains|all:
      - 'echo '
      - '\\\\.\pipe\'
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: The service {ServiceName} was installed to run {ImagePath}.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: abcdef
      ImagePath: 'cmd.exe /c echo abcdef > \\.\pipe\abcdef'
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: abcdef
      ImagePath: 'C:\Program Files\Echo\pipe\svc.exe'
