title: Mshta ran a file from a user's folder
id: d6c5bcfe-b71f-48a7-90f6-6c9fd89010b8
status: experimental
description: An HTML application runs with the user's full rights.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1218.005
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\mshta.exe'
    - OriginalFileName: mshta.exe
  arguments:
    CommandLine|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
  condition: program and arguments
falsepositives:
  - Installers with an HTML front end
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'mshta C:\Users\dana\Downloads\a.hta'
      Image: 'C:\Windows\System32\mshta.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'mshta "C:\Program Files\Contoso\help.hta"'
      Image: 'C:\Windows\System32\mshta.exe'
