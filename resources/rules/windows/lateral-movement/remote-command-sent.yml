title: Command aimed at another computer
id: adcd89da-fbe7-41f1-a90f-aa601a481001
status: experimental
description: A built-in tool creates a process, task or service on a named host, or copies a program to its administrative share.
author: Probative
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1021
  - attack.t1047
  - attack.t1053.005
logsource:
  product: windows
  category: process_creation
detection:
  wmi:
    Image|endswith: '\wmic.exe'
    CommandLine|contains|all:
      - '/node:'
      - create
  task:
    Image|endswith: '\schtasks.exe'
    CommandLine|contains|all:
      - /create
      - ' /s '
  service:
    Image|endswith: '\sc.exe'
    CommandLine|contains|all:
      - ' \\\\'
      - ' create '
  winrm:
    Image|endswith: '\winrs.exe'
    CommandLine|contains|windash: ' -r:'
  copy:
    Image|endswith:
      - '\cmd.exe'
      - '\xcopy.exe'
      - '\robocopy.exe'
    CommandLine|contains: copy
    CommandLine|re|i: '\.(exe|dll|bat|ps1)"?\s+"?\\\\[^\\]+\\(admin|c)\$'
  condition: wmi or task or service or winrm or copy
falsepositives:
  - Remote administration
level: medium
narrative: '{User} ran a command against another computer: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: wmic /node:fs1 process call create calc
      Image: 'C:\Windows\System32\wmic.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: schtasks /create /sc daily /tn a /tr a.exe
      Image: 'C:\Windows\System32\schtasks.exe'
