title: Process created with WMIC
id: dad72fa8-aa53-4a98-b071-0f2c2b38b753
status: experimental
description: WMIC starts a program detached from its caller.
author: Probative
tags:
  - attack.execution
  - attack.t1047
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\wmic.exe'
    - OriginalFileName: wmic.exe
  arguments:
    CommandLine|contains|all:
      - process
      - call
      - create
  condition: program and arguments
falsepositives:
  - Administrative scripts
level: medium
narrative: '{User} asked WMI to create a process: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: wmic process call create calc
      Image: 'C:\Windows\System32\wmic.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: wmic process list brief
      Image: 'C:\Windows\System32\wmic.exe'
