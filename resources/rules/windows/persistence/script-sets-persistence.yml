title: PowerShell code that sets up persistence
id: '7be0d027-265f-45e6-8bf9-206a766e82b0'
status: experimental
description: The code binds a WMI consumer, writes a Run key, or schedules hidden PowerShell.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.003
  - attack.t1053.005
  - attack.t1547.001
logsource:
  product: windows
  category: ps_script
detection:
  wmi:
    ScriptBlockText|contains|all:
      - __FilterToConsumerBinding
      - EventConsumer
    ScriptBlockText|contains:
      - Set-WmiInstance
      - New-CimInstance
      - '.Put('
  run:
    ScriptBlockText|contains: '\CurrentVersion\Run'
    ScriptBlockText|re|i: '(set|new)-itemproperty.{0,120}\\CurrentVersion\\Run\b'
  task:
    ScriptBlockText|contains:
      - Register-ScheduledTask
      - schtasks
    ScriptBlockText|re|i: '\s-w\w*\s+hidden|\s-enc\w*\s'
  condition: wmi or run or task
falsepositives:
  - Administrators' deployment scripts
level: medium
narrative: PowerShell recorded code that creates a WMI subscription, a Run value or a hidden task.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: 'Set-ItemProperty HKCU:\SOFTWARE\Microsoft\Windows\CurrentVersion\Run -Name a -Value a.exe'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: 'Get-ItemProperty HKCU:\SOFTWARE\Microsoft\Windows\CurrentVersion\Run'
