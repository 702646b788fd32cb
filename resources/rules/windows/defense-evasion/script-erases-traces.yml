title: PowerShell code that erases logs or its own history
id: '5b98c045-2546-4ed9-aeea-ff4bf99a575e'
status: experimental
description: The code clears event logs, or removes or turns off the command history.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.005
  - attack.t1070.003
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - 'Clear-EventLog '
      - 'wevtutil cl '
      - 'wevtutil.exe cl '
      - '-HistorySaveStyle SaveNothing'
      - Remove-Item (Get-PSReadlineOption).HistorySavePath
  condition: selection
falsepositives:
  - Image preparation scripts
level: medium
narrative: PowerShell recorded code that clears a log or the command history.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Clear-EventLog -LogName Security
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-EventLog -LogName Security
