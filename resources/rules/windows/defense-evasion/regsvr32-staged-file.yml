title: Regsvr32 loaded a staged or disguised file
id: '7ae70a4f-850b-404a-ac80-31b3d6b3dc64'
status: experimental
description: Loaders run a library from a temporary folder, or one with a picture's or document's extension.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1218.010
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\regsvr32.exe'
    - OriginalFileName: regsvr32.exe
  arguments:
    - CommandLine|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\$Recycle.Bin\'
        - '\Windows\Tasks\'
        - '\Windows\Debug\'
        - ':\Temp\'
        - ':\Tmp\'
        - '\AppData\Roaming\'
    - CommandLine|re|i: '\.(jpg|png|gif|txt|dat|tmp|pdf)("|\s|$)'
  condition: program and arguments
falsepositives:
  - Installers that register a component from a temporary folder
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'regsvr32 /s C:\ProgramData\a.jpg'
      Image: 'C:\Windows\System32\regsvr32.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'regsvr32 /s "C:\Program Files\Contoso\a.dll"'
      Image: 'C:\Windows\System32\regsvr32.exe'
