title: PowerShell started with an encoded command
id: '9a1015d8-e88a-4be9-a911-96fc14c79035'
status: experimental
description: Base64 hides the command from a casual reader and from simple filters.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1059.001
  - attack.t1027.010
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains:
      - powershell
      - pwsh
    CommandLine|re|i: '\s[-/](e|ec|en|enc\w*)\s+["'']?[a-z0-9+/]{20}'
  condition: selection
falsepositives:
  - Configuration management agents such as Ansible or SCCM
level: medium
narrative: '{User} started PowerShell with an encoded command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell -nop -enc dwBoAG8AYQBtAGkAIAAvAGEAbABsAA==
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell -ExecutionPolicy RemoteSigned -File a.ps1
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
