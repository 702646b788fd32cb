title: Program or script placed in a Startup folder
id: eb9504a1-450d-4a6c-a97f-844e36ff8483
status: experimental
description: Software puts shortcuts there. A program or script itself is unusual.
author: Probative
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: file_event
detection:
  folder:
    TargetFilename|contains: '\Start Menu\Programs\Startup\'
  type:
    TargetFilename|endswith:
      - '.exe'
      - '.dll'
      - '.scr'
      - '.bat'
      - '.cmd'
      - '.vbs'
      - '.vbe'
      - '.js'
      - '.jse'
      - '.hta'
      - '.ps1'
      - '.wsf'
      - '.jar'
  condition: folder and type
falsepositives:
  - A logon script placed by an administrator
level: medium
narrative: The file {TargetFilename} was created in a Startup folder.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\ProgramData\Microsoft\Windows\Start Menu\Programs\Startup\u.vbs'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\ProgramData\Microsoft\Windows\Start Menu\Programs\Startup\Sync.lnk'
