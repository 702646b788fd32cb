title: Scheduled task registered with a script or staged file
id: '2bbffd93-cdf5-42f8-bef9-794c824d87e3'
status: experimental
description: The task's definition runs an interpreter or something in a writable folder.
author: Probative
tags:
  - attack.persistence
  - attack.execution
  - attack.t1053.005
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID:
      - 4698
      - 4702
  action:
    - TaskContent|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\$Recycle.Bin\'
        - '\Windows\Tasks\'
        - '\Windows\Debug\'
        - ':\Temp\'
        - ':\Tmp\'
        - cmd.exe</Command>
        - cmd</Command>
        - powershell.exe</Command>
        - powershell</Command>
        - mshta
        - wscript
        - regsvr32
    - TaskContentNew|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\$Recycle.Bin\'
        - '\Windows\Tasks\'
        - '\Windows\Debug\'
        - ':\Temp\'
        - ':\Tmp\'
        - cmd.exe</Command>
        - cmd</Command>
        - powershell.exe</Command>
        - powershell</Command>
        - mshta
        - wscript
        - regsvr32
  filter_windows:
    TaskName|startswith: '\Microsoft\Windows\'
    SubjectUserName|endswith: $
  condition: selection and action and not filter_windows
falsepositives:
  - Maintenance tasks set up by administrators
level: medium
narrative: '{SubjectUserName} registered or changed the task {TaskName}, which runs an interpreter or a staged file.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4698
      SubjectUserName: dana
      TaskName: '\Sync'
      TaskContent: <Exec><Command>cmd.exe</Command></Exec>
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4698
      SubjectUserName: dana
      TaskName: '\Sync'
      TaskContent: '<Exec><Command>C:\Program Files\Contoso\a.exe</Command></Exec>'
