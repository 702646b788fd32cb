title: Remote desktop session taken over as SYSTEM
id: '0aaf32d6-47a0-4ebd-aec0-ddf49ca91c57'
status: experimental
description: Run as SYSTEM, tscon attaches to any session without its password.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1563.002
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\tscon.exe'
    User|endswith:
      - '\SYSTEM'
      - '\Système'
      - '\SISTEMA'
      - '\СИСТЕМА'
  condition: selection
falsepositives:
  - Test rigs that return a session to the console
level: high
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'NT AUTHORITY\SYSTEM'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: tscon 2 /dest:rdp-tcp#1
      Image: 'C:\Windows\System32\tscon.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: tscon 2 /dest:rdp-tcp#1
      Image: 'C:\Windows\System32\tscon.exe'
