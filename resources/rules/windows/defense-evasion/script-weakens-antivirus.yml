title: PowerShell code that weakens Defender
id: '2c6f7073-b467-468a-8cb1-6b846804e850'
status: experimental
description: The code adds an exclusion or turns a protection off.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains: '-MpPreference'
    ScriptBlockText|re|i: '(add|set)-mppreference\s.{0,80}?(exclusion(path|process|extension)\s|disable\w+[\s:]+(\$true|1))'
  condition: selection
falsepositives:
  - Installers and developers excluding their own folders
level: medium
narrative: PowerShell recorded code that adds a Defender exclusion or disables a protection.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: 'Add-MpPreference -ExclusionPath C:\Data'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: (Get-MpPreference).ExclusionPath
