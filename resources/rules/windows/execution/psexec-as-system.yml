title: PsExec used to run a command as SYSTEM on this host
id: eb97b99c-747c-4bb1-84e7-283ddd851766
status: experimental
description: PsExec, under any file name, was given -s and no remote computer.
author: Probative
tags:
  - attack.execution
  - attack.privilege-escalation
  - attack.t1569.002
  - attack.t1134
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
        - psexec.c
        - paexec.exe
    - CommandLine|contains|windash: ' -accepteula'
      CommandLine|re|i: '\s[-/]s\s.*\b(cmd|powershell|regedit)\b'
  system:
    CommandLine|re|i: '^("[^"]*"|\S+)(\s+([-/][upwrna]\s+("[^"]*"|\S+)|[-/]\w+|\d+))*\s+[-/]s\s'
  filter_remote:
    CommandLine|re|i: '^("[^"]*"|\S+)(\s+([-/][upwrna]\s+("[^"]*"|\S+)|[-/]\w+|\d+))*\s+"?(\\\\|@)'
  filter_wrapper:
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\reg.exe'
      - '\schtasks.exe'
  condition: program and system and not 1 of filter_*
falsepositives:
  - An administrator who needs a SYSTEM prompt
level: medium
narrative: '{User} used PsExec to run a command as SYSTEM on this host: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Tools\x.exe -accepteula -s cmd.exe'
      Image: 'C:\Tools\x.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Tools\psexec.exe \\fs1 -accepteula -s cmd.exe'
      Image: 'C:\Tools\psexec.exe'
