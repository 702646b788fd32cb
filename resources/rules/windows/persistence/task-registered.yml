title: Scheduled task registered
id: a7a15161-4d4a-433d-9b05-3b0eca143569
status: experimental
description: A task outside the Microsoft folder was registered.
author: Probative
tags:
  - attack.persistence
  - attack.t1053.005
logsource:
  product: windows
  service: taskscheduler
detection:
  selection:
    EventID: 106
  filter_windows:
    TaskName|startswith: '\Microsoft\'
  condition: selection and not filter_windows
falsepositives:
  - Software updaters
level: informational
narrative: '{UserContext} registered the task {TaskName}.'
examples:
  match:
    - Channel: Microsoft-Windows-TaskScheduler/Operational
      EventID: 106
      TaskName: '\Sync'
      UserContext: 'CORP\dana'
  no_match:
    - Channel: Microsoft-Windows-TaskScheduler/Operational
      EventID: 106
      TaskName: '\Microsoft\Windows\Defrag\ScheduledDefrag'
      UserContext: 'CORP\dana'
