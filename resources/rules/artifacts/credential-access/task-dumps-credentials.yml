title: Task definition holds a credential dumping command
id: '56f39efb-9c65-5d32-a22a-6618519cca48'
status: experimental
description: The arguments are those of Mimikatz or of an LSASS or hive dump, whatever the program is called.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
  - attack.t1053.005
logsource:
  product: probative
  category: scheduled_task
detection:
  module:
    Command|contains:
      - 'sekurlsa::'
      - 'lsadump::'
      - 'kerberos::ptt'
      - 'kerberos::golden'
      - Invoke-Mimikatz
  dump:
    Command|re|i: 'comsvcs(\.dll)?"?[ ,]+(minidump|#24)|\s-ma\s+lsass'
  condition: module or dump
falsepositives:
  - An authorised penetration test
level: high
narrative: 'The task {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: scheduled_task
      Name: '\Check'
      Command: 'C:\ProgramData\c.exe'
      Arguments: '"lsadump::sam" exit'
  no_match:
    - Artifact: scheduled_task
      Name: '\Check'
      Command: klist.exe
      Arguments: purge
