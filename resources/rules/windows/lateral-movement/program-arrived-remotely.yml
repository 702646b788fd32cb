title: Program written by the file server or remote desktop client
id: '1e71b421-fe8c-4fd4-8c0b-4b0f6b0b850f'
status: experimental
description: The System process writes files on behalf of SMB clients, and mstsc on behalf of the remote desktop it is connected to.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1570
  - attack.t1021.002
logsource:
  product: windows
  category: file_event
detection:
  actor:
    - Image: System
    - Image|endswith: '\mstsc.exe'
  file:
    TargetFilename|endswith:
      - '.exe'
      - '.dll'
      - '.bat'
      - '.ps1'
      - '.vbs'
      - '.hta'
  filter_windows:
    TargetFilename|contains:
      - '\WinSxS\'
      - '\PSEXESVC.exe'
  condition: actor and file and not filter_windows
falsepositives:
  - Software deployment
  - File servers that hold installers
level: medium
narrative: '{Image} wrote {TargetFilename}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      Image: System
      TargetFilename: 'C:\Windows\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      Image: System
      TargetFilename: 'C:\Shares\plan.docx'
