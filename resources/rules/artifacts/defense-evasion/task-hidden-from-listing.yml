title: Task hidden by removing its security descriptor
id: af19f50f-6568-5c62-9e98-221cce8cec5c
status: experimental
description: Without its SD value a task still runs, but neither schtasks nor Task Scheduler lists it.
author: Probative
tags:
  - attack.defense-evasion
  - attack.persistence
  - attack.t1564
  - attack.t1053.005
logsource:
  product: probative
  category: scheduled_task
detection:
  selection:
    DescriptorMissing: 'true'
  condition: selection
falsepositives:
  - A damaged or partly collected hive
level: medium
narrative: 'The task {Name} has no security descriptor in the registry, which hides it from listings.'
examples:
  match:
    - Artifact: task_cache
      Name: '\Sync'
      Command: a.exe
      DescriptorMissing: 'true'
  no_match:
    - Artifact: task_cache
      Name: '\Sync'
      Command: a.exe
      DescriptorMissing: 'false'
    - Artifact: scheduled_task
      Name: '\Sync'
      Command: a.exe
