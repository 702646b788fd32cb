title: Service host started by something other than the service manager
id: e7b86526-0581-4b9b-bbcc-44a512e15f53
status: experimental
description: A svchost with another parent is often a hollowed shell for injected code.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1055.012
  - attack.t1036
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\svchost.exe'
    ParentImage|contains: '\'
  filter_expected:
    ParentImage|endswith:
      - '\services.exe'
      - '\MsMpEng.exe'
      - '\svchost.exe'
      - '\mrt.exe'
      - '\rpcnet.exe'
      - '\ngen.exe'
      - '\TiWorker.exe'
  condition: selection and not filter_expected
falsepositives:
  - Security products that start a service host
level: medium
narrative: '{ParentImage} started {Image}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Users\dana\a.exe'
      CommandLine: svchost
      Image: 'C:\Windows\System32\svchost.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\services.exe'
      CommandLine: svchost
      Image: 'C:\Windows\System32\svchost.exe'
