title: Service account started a shell as SYSTEM
id: '674701c6-1418-411e-bace-753869092b3d'
status: experimental
description: A process of a restricted service account can start a SYSTEM shell only with a stolen token.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134.002
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentUser|endswith:
      - '\NETWORK SERVICE'
      - '\LOCAL SERVICE'
      - 'IIS APPPOOL\\*'
    IntegrityLevel: System
    User|endswith:
      - '\SYSTEM'
      - '\Système'
      - '\SISTEMA'
      - '\СИСТЕМА'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\whoami.exe'
  filter_wmi:
    ParentImage|endswith: '\WmiPrvSE.exe'
  condition: selection and not filter_wmi
falsepositives:
  - Management agents that switch accounts
level: high
narrative: '{ParentUser} started {Image} as {User}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'NT AUTHORITY\SYSTEM'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      ParentUser: 'NT AUTHORITY\LOCAL SERVICE'
      IntegrityLevel: System
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'NT AUTHORITY\LOCAL SERVICE'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      ParentUser: 'NT AUTHORITY\LOCAL SERVICE'
      IntegrityLevel: System
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
