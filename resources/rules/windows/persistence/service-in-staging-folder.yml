title: Service installed from a staging folder or under a generated name
id: '4a9bf5e2-6869-455f-97dd-92cad3920a06'
status: experimental
description: The program lies in a user's or temporary folder, or directly in the Windows folder with the eight random letters that Impacket and Metasploit use.
author: Probative
tags:
  - attack.persistence
  - attack.execution
  - attack.t1543.003
  - attack.t1569.002
logsource:
  product: windows
  service: system
detection:
  selection:
    Provider_Name: Service Control Manager
    EventID: 7045
  staged:
    ImagePath|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
      - '\AppData\'
      - '\Desktop\'
      - '\Downloads\'
  generated:
    ImagePath|re|i: '^%systemroot%\\[a-z]{8}\.exe$'
  filter_psexec:
    ImagePath|endswith: '\PSEXESVC.exe'
  condition: (selection and (staged or generated)) and not filter_psexec
falsepositives:
  - Portable hardware tools that load a driver from a temporary folder
level: medium
narrative: The service {ServiceName} was installed from {ImagePath}.
examples:
  match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: Sync
      ImagePath: 'C:\Users\Public\s.exe'
  no_match:
    - Channel: System
      Provider_Name: Service Control Manager
      EventID: 7045
      ServiceName: Sync
      ImagePath: 'C:\Program Files\Sync\s.exe'
