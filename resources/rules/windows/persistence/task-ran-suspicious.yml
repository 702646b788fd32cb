title: Scheduled task ran a staged file or script host
id: '906224a7-acc3-449f-8aea-8f208883cdba'
status: experimental
description: Task Scheduler launched a program from a temporary or public folder, or a script host that tasks seldom need.
author: Probative
tags:
  - attack.persistence
  - attack.execution
  - attack.t1053.005
logsource:
  product: windows
  service: taskscheduler
detection:
  selection:
    EventID: 129
  action:
    Path|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
      - mshta.exe
      - regsvr32.exe
      - certutil.exe
  condition: selection and action
falsepositives:
  - Installers that schedule their own next step
level: medium
narrative: The task {TaskName} launched {Path}.
examples:
  match:
    - Channel: Microsoft-Windows-TaskScheduler/Operational
      EventID: 129
      TaskName: '\Sync'
      Path: 'C:\Users\Public\a.exe'
  no_match:
    - Channel: Microsoft-Windows-TaskScheduler/Operational
      EventID: 129
      TaskName: '\Sync'
      Path: 'C:\Windows\System32\defrag.exe'
