title: Program started through WinRM
id: '8c0e7249-311c-4cf8-b6d6-52fb866d1e77'
status: experimental
description: The WinRM hosts are the parent of whatever a remote session runs.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.006
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\wsmprovhost.exe'
      - '\winrshost.exe'
  filter_support:
    Image|endswith:
      - '\conhost.exe'
      - '\csc.exe'
      - '\WerFault.exe'
  condition: selection and not filter_support
falsepositives:
  - Remote administration and configuration management
level: medium
narrative: A WinRM session started {Image} as {User}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wsmprovhost.exe'
      CommandLine: whoami
      Image: 'C:\Windows\System32\whoami.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wsmprovhost.exe'
      CommandLine: conhost 0xffffffff
      Image: 'C:\Windows\System32\conhost.exe'
