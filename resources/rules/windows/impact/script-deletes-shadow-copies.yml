title: PowerShell code that deletes shadow copies
id: '33611bfb-81cd-41fd-903e-34536716fe4c'
status: experimental
description: Ransomware removes the means of recovery before it encrypts.
author: Probative
tags:
  - attack.impact
  - attack.t1490
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains: shadow
    ScriptBlockText|re|i: 'win32_shadowcopy.{0,80}(\.delete\(|remove-(wmiobject|ciminstance))|vssadmin(\.exe)?\s+delete\s+shadows'
  condition: selection
falsepositives:
  - Backup scripts that remove their own snapshot
level: high
narrative: PowerShell recorded code that deletes shadow copies.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-WmiObject Win32_ShadowCopy | Remove-WmiObject
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-WmiObject Win32_ShadowCopy | Select-Object ID
