title: Directory or privilege survey tool started
id: a8ba82f2-91a1-45e8-9796-f898d4d012fb
status: experimental
description: The name or arguments are those of BloodHound's collector or a similar public tool.
author: Probative
tags:
  - attack.discovery
  - attack.t1087.002
  - attack.t1482
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\sharphound.exe'
        - '\azurehound.exe'
        - '\seatbelt.exe'
        - '\winpeas.exe'
        - '\winpeasx64.exe'
        - '\winpeasany.exe'
        - '\sharpview.exe'
        - '\sharpup.exe'
        - '\snaffler.exe'
    - OriginalFileName:
        - sharphound.exe
        - azurehound.exe
        - seatbelt.exe
        - winpeas.exe
        - winpeasx64.exe
        - winpeasany.exe
        - sharpview.exe
        - sharpup.exe
        - snaffler.exe
    - CommandLine|contains:
        - Invoke-BloodHound
        - '-CollectionMethod'
  condition: program
falsepositives:
  - An authorised audit of the domain
level: high
narrative: '{User} started the survey tool {Image}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: s.exe --CollectionMethods All
      Image: 'C:\Windows\System32\s.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: typeperf -cf counters.txt
      Image: 'C:\Windows\System32\typeperf.exe'
