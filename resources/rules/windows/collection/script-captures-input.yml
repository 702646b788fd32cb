title: PowerShell code that records keys or the screen
id: '4fb153d4-2bf1-4905-ab19-b03e4f94e19c'
status: experimental
description: The code polls the keyboard or copies the screen.
author: Probative
tags:
  - attack.collection
  - attack.t1056.001
  - attack.t1113
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - GetAsyncKeyState
      - '.CopyFromScreen('
  condition: selection
falsepositives:
  - Support and test automation scripts
level: medium
narrative: PowerShell recorded code that captures keystrokes or the screen.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: $g.CopyFromScreen(0,0,0,0,$size)
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: '[Windows.Forms.Screen]::PrimaryScreen.Bounds'
