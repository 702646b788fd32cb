title: Service installed to run a shell command
id: '0a5ecd4d-b9e8-4d96-80d3-0393d1ac916f'
status: experimental
description: Remote execution frameworks install a service whose program is a command line or lies on an administrative share.
author: Probative
tags:
  - attack.execution
  - attack.persistence
  - attack.t1569.002
  - attack.t1543.003
logsource:
  product: windows
  service: system
detection:
  selection:
    - Provider_Name: Service Control Manager
      EventID: 7045
      ImagePath|contains:
        - '%COMSPEC%'
        - cmd.exe /c
        - cmd /c
        - cmd.exe /q
        - cmd /q
        - cmd.exe /k
        - powershell
        - mshta
        - '\\\\.\pipe\'
        - '\ADMIN$\'
    - Provider_Name: Service Control Manager
      EventID: 7045
      ImagePath:
        - cmd
        - cmd.exe
        - '*\cmd.exe'
  filter_vendor:
    ImagePath|startswith:
      - '"C:\Program Files'
      - 'C:\Program Files'
  condition: selection and not filter_vendor
falsepositives:
  - Deployment scripts that wrap a command in a service
level: high
narrative: The service {ServiceName} was installed to run {ImagePath}.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: upd
      ImagePath: '%COMSPEC% /b /c start /min powershell -nop -w hidden'
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: upd
      ImagePath: '"C:\Program Files\Contoso\PowerShellHost.exe"'
