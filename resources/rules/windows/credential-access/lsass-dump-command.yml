title: Command that dumps LSASS memory
id: b87f260e-c038-48ba-bf2c-41a0532eea21
status: experimental
description: A signed utility or the MiniDump export of comsvcs.dll is told to write out the memory of a process.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: process_creation
detection:
  comsvcs:
    CommandLine|contains: comsvcs
    CommandLine|re|i: 'minidump|#\+?0*24\b'
  dumper:
    CommandLine|re|i: '\s[-/]m[ampt]\s.*\blsass\b|\blsass(\.exe)?"?\s+[-/]m[ampt]\b|dump(64)?(\.exe)?"?\s.*\blsass\b'
    CommandLine|contains: lsass
  leak:
    CommandLine|contains|all:
      - rdrleakdiag
      - fullmemdmp
  condition: comsvcs or dumper or leak
falsepositives:
  - A dump requested by vendor support
level: high
narrative: '{User} ran a memory dump command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: rundll32 comsvcs.dll,MiniDump 640 out.bin full
      Image: 'C:\Windows\System32\rundll32.exe'
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: pd.exe -accepteula -ma lsass.exe out
      Image: 'C:\Windows\System32\pd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: procdump -ma outlook.exe out.dmp
      Image: 'C:\Windows\System32\procdump.exe'
