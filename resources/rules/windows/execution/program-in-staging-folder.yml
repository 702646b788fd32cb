title: Program run from a folder that holds no software
id: '9a48dc74-1e1d-4622-9099-39de6af0da1f'
status: experimental
description: Nothing is installed in the public profile, the recycle bin, the font or task folders or a shadow copy.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1204.002
  - attack.t1036
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|contains:
      - '\Users\Public\'
      - '\$Recycle.Bin\'
      - ':\PerfLogs\'
      - '\Windows\Tasks\'
      - '\Windows\Fonts\'
      - '\Windows\Debug\'
      - '\Windows\Help\'
      - '\spool\drivers\color\'
      - '\HarddiskVolumeShadowCopy'
  condition: selection
falsepositives:
  - Portable tools that a user keeps in the public profile
level: medium
narrative: '{User} started {Image}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\Public\Music\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\Publicity\AppData\Local\app.exe'
