title: PowerShell told to unpack and run a payload
id: '93370f03-1546-49ef-be08-8003cddd8add'
status: experimental
description: The command line decodes Base64 and decompresses, loads or executes the result.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1059.001
  - attack.t1027
  - attack.t1140
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains: FromBase64String
    CommandLine|re|i: '\b(iex|invoke-expression)\b|gzipstream|deflatestream|assembly\]::load|scriptblock\]::create'
  condition: selection
falsepositives:
  - Deployment tools that inline a compressed script
level: high
narrative: '{User} ran PowerShell with a packed payload: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell iex ([Text.Encoding]::ASCII.GetString([Convert]::FromBase64String($env:a)))
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell [Convert]::FromBase64String($cert)
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
