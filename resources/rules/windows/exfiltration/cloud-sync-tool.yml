title: Bulk copy to cloud storage
id: '0ab78170-0a95-47b2-ae73-bc9f41c29ec8'
status: experimental
description: Rclone and the MEGA clients are the usual way to take data out before extortion.
author: Probative
tags:
  - attack.exfiltration
  - attack.t1567.002
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\rclone.exe'
        - '\megacmd.exe'
        - '\megatools.exe'
        - '\megasync.exe'
    - OriginalFileName:
        - rclone.exe
        - megacmd.exe
        - megatools.exe
        - megasync.exe
  flags:
    CommandLine|contains:
      - ' copy '
      - ' sync '
    CommandLine|re|i: '--(multi-thread-streams|transfers|ignore-existing)\b'
  condition: tool or flags
falsepositives:
  - Backups to cloud storage
level: medium
narrative: '{User} ran a cloud copy tool: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 's.exe copy C:\Shares r:x --transfers 12'
      Image: 'C:\Windows\System32\s.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'robocopy C:\Shares D:\Backup /mir'
      Image: 'C:\Windows\System32\robocopy.exe'
