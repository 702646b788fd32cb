title: Library registered to load into system processes
id: '25a2ebde-3abe-4ada-a9d1-2879ab2e2830'
status: experimental
description: AppInit, AppCert, LSA and directory service extension values load a library into trusted processes.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.010
  - attack.t1547.008
  - attack.t1547.005
  - attack.t1547.010
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith:
      - '\Windows\AppInit_DLLs'
      - '\NTDS\DirectoryServiceExtPt'
      - '\NTDS\LsaDbExtPt'
      - '\Session Manager\AppCertDlls\\*'
    Details|contains: '.dll'
  lsa:
    TargetObject|endswith:
      - '\Control\Lsa\Security Packages'
      - '\Control\Lsa\Notification Packages'
      - '\Control\Lsa\Authentication Packages'
    Details|contains:
      - mimilib
      - '\'
      - '.dll'
  monitor:
    TargetObject|contains: '\Print\Monitors\'
    TargetObject|endswith: '\Driver'
    Details|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
  filter_stock:
    Details|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
      - '\PROGRA~'
      - '\system32\ntdsa.dll'
      - '\system32\lsadb.dll'
  condition: (selection or lsa or monitor) and not filter_stock
falsepositives:
  - Security and virtualisation products
  - Password filters
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Windows\AppInit_DLLs'
      Details: 'C:\ProgramData\a.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Windows\AppInit_DLLs'
      Details: (Empty)
