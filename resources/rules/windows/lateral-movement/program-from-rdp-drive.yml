title: Program run from a remote desktop client's drive
id: '534eab1d-22ff-4eee-b17e-57984c1879ed'
status: experimental
description: The program lies on a drive that the connecting computer shares.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.001
  - attack.t1570
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|contains:
      - '\\\\tsclient\'
      - '\Device\Mup\tsclient\'
  condition: selection
falsepositives:
  - Administrators running their own tools
level: medium
narrative: '{User} started {Image} from the connecting computer''s drive.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: '\\tsclient\c\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: '\\fs1\apps\a.exe'
