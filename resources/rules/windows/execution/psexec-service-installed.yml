title: PsExec-style service installed
id: '294d97ca-90ef-49f7-9eec-2f5535e0d706'
status: experimental
description: PsExec and its clones install a service to run their command. The record is the same for local and remote use.
author: Probative
tags:
  - attack.execution
  - attack.t1569.002
logsource:
  product: windows
  service: system
detection:
  selection:
    Provider_Name: Service Control Manager
    EventID: 7045
  tool:
    - ServiceName|startswith:
        - PSEXESVC
        - PAExec
        - RemComSvc
        - winexesvc
        - csexecsvc
    - ImagePath|contains:
        - '\PSEXESVC.exe'
        - '\PAExec-'
        - '\RemComSvc.exe'
        - '\winexesvc.exe'
  condition: selection and tool
falsepositives:
  - Administrators and deployment tools that use PsExec
level: medium
narrative: The service {ServiceName} was installed from {ImagePath}.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: PSEXESVC
      ImagePath: '%SystemRoot%\PSEXESVC.exe'
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: PSService
      ImagePath: 'C:\Program Files\Contoso\ps.exe'
