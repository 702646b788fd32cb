title: Elevated Windows console started a shell or staged file
id: '902e28bf-7db1-4a03-b561-1705300e0eef'
status: experimental
description: The management console and servicing tools elevate without a prompt, and a hijacked library or snap-in makes them run a command.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\mmc.exe'
      - '\dism.exe'
      - '\perfmon.exe'
      - '\dcomcnfg.exe'
      - '\wusa.exe'
      - '\WerFault.exe'
    IntegrityLevel: High
  child:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
    - Image|contains:
        - '\AppData\Local\Temp\'
        - '\Users\Public\'
  filter_servicing:
    Image|endswith: '\DismHost.exe'
  condition: selection and child and not filter_servicing
falsepositives:
  - A custom console task that opens a prompt
level: medium
narrative: '{ParentImage} started {Image} with high integrity.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\mmc.exe'
      IntegrityLevel: High
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\Dism.exe'
      IntegrityLevel: High
      CommandLine: cmd
      Image: 'C:\Users\dana\AppData\Local\Temp\5E1C\DismHost.exe'
