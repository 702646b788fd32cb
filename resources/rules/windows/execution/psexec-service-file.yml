title: PsExec service program on disk
id: '5d3d14c6-c347-4653-8349-71c1bb1218dd'
status: experimental
description: PsExec and its clones copy a service program into the Windows folder of the host that runs the command.
author: Probative
tags:
  - attack.execution
  - attack.t1569.002
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\PSEXESVC.exe'
      - '\PAExec-*.exe'
      - '\RemComSvc.exe'
      - '\winexesvc.exe'
      - '\PSEXEC-*.key'
  condition: selection
falsepositives:
  - Administrators and deployment tools that use PsExec
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\PSEXESVC.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Tools\PsExec.exe'
