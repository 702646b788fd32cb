title: Remote desktop enabled from a command line
id: ff12a882-9e69-4d6c-bd84-f7d721eb0750
status: experimental
description: Intruders turn remote desktop on to return with a full session.
author: Probative
tags:
  - attack.lateral-movement
  - attack.defense-evasion
  - attack.t1021.001
  - attack.t1112
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains: fDenyTSConnections
    CommandLine|re|i: '(/d|-value)\s+"?0'
  condition: selection
falsepositives:
  - Provisioning scripts
level: medium
narrative: '{User} enabled remote desktop: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'reg add "HKLM\SYSTEM\CurrentControlSet\Control\Terminal Server" /v fDenyTSConnections /d 0'
      Image: 'C:\Windows\System32\reg.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'reg add "HKLM\SYSTEM\CurrentControlSet\Control\Terminal Server" /v fDenyTSConnections /d 1'
      Image: 'C:\Windows\System32\reg.exe'
