title: Service host or spooler started an interactive shell
id: '2524e5c8-000f-4c8e-b6bf-d05582f47bdb'
status: experimental
description: Tasks and services pass a command to the shell. One with no arguments is waiting for someone to type.
author: Probative
tags:
  - attack.execution
  - attack.t1059.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\svchost.exe'
      - '\spoolsv.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
    CommandLine|endswith:
      - cmd.exe
      - cmd.exe"
      - cmd
      - powershell.exe
      - powershell.exe"
  condition: selection
falsepositives:
  - A scheduled task that opens a prompt
level: medium
narrative: '{ParentImage} started {Image} with no command, as {User}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\svchost.exe'
      CommandLine: cmd.exe
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\svchost.exe'
      CommandLine: 'cmd.exe /c C:\Jobs\backup.bat'
      Image: 'C:\Windows\System32\cmd.exe'
