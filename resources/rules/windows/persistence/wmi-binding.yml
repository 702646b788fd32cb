title: WMI subscription bound to a command or script
id: ffc1760c-da83-42a7-a106-13ec1abb5582
status: experimental
description: The WMI log records each permanent binding, with no Sysmon needed.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.003
logsource:
  product: windows
  service: wmi
detection:
  selection:
    EventID: 5861
    CONSUMER|contains:
      - CommandLineEventConsumer
      - ActiveScriptEventConsumer
  filter_stock:
    CONSUMER|contains: '"BVTConsumer"'
  condition: selection and not filter_stock
falsepositives:
  - Some hardware vendors' management agents
level: medium
narrative: A WMI filter was bound to {CONSUMER}.
examples:
  match:
    - Channel: Microsoft-Windows-WMI-Activity/Operational
      EventID: 5861
      CONSUMER: CommandLineEventConsumer="Sync"
  no_match:
    - Channel: Microsoft-Windows-WMI-Activity/Operational
      EventID: 5861
      CONSUMER: NTEventLogEventConsumer="SCM Event Log Consumer"
