title: Command run through a go-between
id: '86ad642d-963d-4109-a25f-8ef7be83ecfc'
status: experimental
description: The compatibility assistant, forfiles and similar programs start a command so that its real caller is hidden.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1202
logsource:
  product: windows
  category: process_creation
detection:
  assistant:
    Image|endswith: '\pcalua.exe'
    CommandLine|contains: ' -a '
  snapshot:
    Image|endswith: '\vshadow.exe'
    CommandLine|contains|windash: ' -exec='
  parent:
    ParentImage|endswith:
      - '\ftp.exe'
      - '\vshadow.exe'
      - '\diskshadow.exe'
      - '\scriptrunner.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
  forfiles:
    Image|endswith: '\forfiles.exe'
    CommandLine|contains|all:
      - /c
      - '.exe'
      - '\Windows\System32'
  condition: assistant or snapshot or parent or forfiles
falsepositives:
  - Clean-up scripts built on forfiles
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: pcalua -a calc.exe
      Image: 'C:\Windows\System32\pcalua.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'forfiles /p C:\logs /d -30 /c "cmd /c del @file"'
      Image: 'C:\Windows\System32\forfiles.exe'
