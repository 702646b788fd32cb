title: PsExec aimed at another computer
id: '2a3953f0-f243-4b07-b4ab-8e2b4e98f03f'
status: experimental
description: PsExec, under any file name, was given a remote computer or a list of them.
author: Probative
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1021.002
  - attack.t1569.002
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\psexec.exe'
        - '\psexec64.exe'
        - '\paexec.exe'
    - OriginalFileName:
        - psexec.exe
        - psexec64.exe
        - paexec.exe
    - OriginalFileName: psexec.c
  arguments:
    CommandLine|re|i: '^("[^"]*"|\S+)(\s+([-/][upwrna]\s+("[^"]*"|\S+)|[-/]\w+|\d+))*\s+"?(\\\\|@)'
  filter_self:
    CommandLine|contains:
      - '\\\\localhost'
      - '\\\\127.0.0.1'
  condition: program and arguments and not filter_self
falsepositives:
  - Remote administration
level: medium
narrative: '{User} ran PsExec against another computer: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'psexec -accepteula \\fs1 cmd'
      Image: 'C:\Windows\System32\psexec.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'psexec -s cmd /c dir \\fs1\share'
      Image: 'C:\Windows\System32\psexec.exe'
