title: Identity checked as SYSTEM
id: f39a0df3-f0ee-4778-be8a-dfccb8f21a90
status: experimental
description: People check who they are after gaining SYSTEM. Software already knows.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.discovery
  - attack.t1033
  - attack.t1134
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\whoami.exe'
  system:
    - IntegrityLevel: System
    - User|endswith:
        - '\SYSTEM'
        - '\Système'
        - '\SISTEMA'
        - '\СИСТЕМА'
  condition: selection and system
falsepositives:
  - Monitoring and deployment scripts
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'NT AUTHORITY\SYSTEM'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: whoami
      Image: 'C:\Windows\System32\whoami.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: whoami
      Image: 'C:\Windows\System32\whoami.exe'
