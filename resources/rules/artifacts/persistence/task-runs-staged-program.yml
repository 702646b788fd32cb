title: Task definition runs a program in a staging folder
id: '7ec1246b-f195-5526-88fa-031fcb83596c'
status: experimental
description: Any user can write to the folder that holds the task's program.
author: Probative
tags:
  - attack.persistence
  - attack.t1053.005
logsource:
  product: probative
  category: scheduled_task
detection:
  in_folder:
    Program|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
  at_root:
    Program|startswith:
      - '\Temp\'
      - '\Tmp\'
  at_top:
    Program|re|i: '^\\(programdata|users\\[^\\]+\\appdata(\\roaming|\\local)?)\\[^\\]+$'
  condition: in_folder or at_root or at_top
falsepositives:
  - An installer that finishes its work after a restart
level: medium
narrative: 'The task {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: scheduled_task
      Name: '\Sync'
      Command: '"C:\Users\Public\a b.exe"'
    - Artifact: task_cache
      Name: '\Sync'
      Command: '%APPDATA%\a.exe -q'
  no_match:
    - Artifact: scheduled_task
      Name: '\OneDrive'
      Command: '%localappdata%\Microsoft\OneDrive\OneDriveStandaloneUpdater.exe'
    - Artifact: scheduled_task
      Name: '\Backup'
      Command: 'C:\Program Files\B\b.exe'
      Arguments: '/log C:\Temp\b.log'
