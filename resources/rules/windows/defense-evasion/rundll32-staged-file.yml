title: Rundll32 loaded a library from a staging folder
id: '819016ea-0923-462e-a74e-5c0b57b7b746'
status: experimental
description: The library lies in a temporary, public or download folder, or on a web share.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1218.011
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\rundll32.exe'
    - OriginalFileName: rundll32.exe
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
        - '\Downloads\'
        - '\DavWWWRoot\'
    - CommandLine|re|i: '\\ProgramData\\[^\\]+,|\.(dat|tmp|png|jpg|txt|bin)"?\s*,'
  filter_benign:
    CommandLine|contains:
      - zzzzInvokeManagedCustomActionOutOfProc
      - ImageView_Fullscreen
      - OpenAs_RunDLL
      - DelNodeRunDLL32
  condition: program and arguments and not filter_benign
falsepositives:
  - Installers with managed custom actions
level: medium
narrative: '{User} ran {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'rundll32 C:\Users\Public\a.dll,#1'
      Image: 'C:\Windows\System32\rundll32.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: rundll32 shell32.dll,Control_RunDLL desk.cpl
      Image: 'C:\Windows\System32\rundll32.exe'
