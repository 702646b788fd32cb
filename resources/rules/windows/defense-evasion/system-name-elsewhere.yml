title: System program's name used outside the system folders
id: b4c63ff1-d6c2-410b-903b-88c916483792
status: experimental
description: Malware borrows the name of a core process to pass a glance at the process list.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1036.005
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\svchost.exe'
      - '\lsass.exe'
      - '\csrss.exe'
      - '\smss.exe'
      - '\services.exe'
      - '\winlogon.exe'
      - '\wininit.exe'
      - '\spoolsv.exe'
      - '\taskhostw.exe'
      - '\conhost.exe'
      - '\dllhost.exe'
      - '\rundll32.exe'
    Image|contains: ':\'
  filter_system:
    Image|contains:
      - ':\Windows\System32\'
      - ':\Windows\SysWOW64\'
      - ':\Windows\WinSxS\'
      - ':\$WINDOWS.~BT\'
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: selection and not filter_system
falsepositives:
  - Windows set-up and recovery images
level: high
narrative: '{User} started {Image}, which is not where Windows keeps that program.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\AppData\Roaming\svchost.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows\SysWOW64\svchost.exe'
