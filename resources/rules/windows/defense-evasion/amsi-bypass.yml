title: PowerShell code that disables script scanning
id: '5b27307f-9b95-4811-9e50-feb66f62e4c7'
status: experimental
description: The code reaches into AMSI or PowerShell's logging internals to blind them.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - amsiInitFailed
      - Automation.AmsiUtils
      - AmsiScanBuffer
      - cachedGroupPolicySettings
  condition: selection
falsepositives:
  - Security research
level: high
narrative: PowerShell recorded code that tampers with AMSI or script logging.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: '[Ref].Assembly.GetType(''System.Management.Automation.AmsiUtils'')'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: 'Get-Item C:\Windows\System32\amsi.dll'
