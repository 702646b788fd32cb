title: Service manager started a shell
id: fac348ce-4bb3-4ca7-a446-b04a91879435
status: experimental
description: A shell or script host was itself the program of a service.
author: Probative
tags:
  - attack.execution
  - attack.t1569.002
  - attack.t1543.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith: '\services.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
  condition: selection
falsepositives:
  - Vendor services that are wrapped in a batch file
level: medium
narrative: 'The service manager started {Image}: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\services.exe'
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\services.exe'
      CommandLine: svchost -k netsvcs
      Image: 'C:\Windows\System32\svchost.exe'
