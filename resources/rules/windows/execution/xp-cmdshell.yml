title: SQL Server xp_cmdshell configured, attempted or used
id: '560a8a18-866e-4b30-b321-e7d2ee61136a'
status: experimental
description: The procedure runs operating system commands for a database user.
author: Probative
tags:
  - attack.execution
  - attack.persistence
  - attack.t1059.003
  - attack.t1505.001
logsource:
  product: windows
  service: application
detection:
  selection:
    Provider_Name|startswith: MSSQL
    EventID:
      - 15457
      - 15281
      - 33205
    Data|contains: xp_cmdshell
  condition: selection
falsepositives:
  - Maintenance jobs that rely on xp_cmdshell
level: medium
narrative: '{Provider_Name} logged event {EventID} about xp_cmdshell.'
examples:
  match:
    - Channel: Application
      Provider_Name: MSSQLSERVER
      EventID: 15457
      Data: "xp_cmdshell\n0\n1"
  no_match:
    - Channel: Application
      Provider_Name: MSSQLSERVER
      EventID: 15457
      Data: "max server memory\n0\n1"
