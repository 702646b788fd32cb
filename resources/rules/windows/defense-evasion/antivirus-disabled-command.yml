title: Command that disables security software
id: '6b093df9-7ee7-49ee-a796-ad53730c1146'
status: experimental
description: The command turns off Defender, removes its signatures or stops its services.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: process_creation
detection:
  cmdlet:
    CommandLine|contains: Set-MpPreference
    CommandLine|re|i: '\s-Disable(Realtime|Behavior|IOAV|Script)\w*[\s:]+(\$true|1)'
  signatures:
    Image|endswith: '\MpCmdRun.exe'
    CommandLine|contains|all:
      - '-RemoveDefinitions'
      - '-All'
  service:
    Image|endswith:
      - '\sc.exe'
      - '\net.exe'
      - '\net1.exe'
      - '\taskkill.exe'
    CommandLine|re|i: '\s(stop|delete|config|/im)\s+"?(windefend|sense|wdfilter|msmpeng|csfalconservice|sentinelagent|sepmasterservice)\b'
  condition: cmdlet or signatures or service
falsepositives:
  - Preparing a lab or build machine
level: high
narrative: '{User} ran a command that disables security software: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell Set-MpPreference -DisableRealtimeMonitoring $true
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell Set-MpPreference -DisableRealtimeMonitoring $false
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
