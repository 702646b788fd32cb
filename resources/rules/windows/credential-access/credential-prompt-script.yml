title: PowerShell code that prompts for a password and reads it
id: '543c508d-4707-45b7-8b28-44ad2ccf275d'
status: experimental
description: A credential dialog is shown and the password is then taken in clear text.
author: Probative
tags:
  - attack.credential-access
  - attack.collection
  - attack.t1056.002
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains|all:
      - PromptForCredential
      - GetNetworkCredential
  condition: selection
falsepositives:
  - Administrative scripts that pass a typed password on
level: medium
narrative: PowerShell recorded code that prompts for credentials and extracts the password.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: $c=$Host.UI.PromptForCredential('Update','',$u,'');$c.GetNetworkCredential().Password
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: $c=$Host.UI.PromptForCredential('Connect','',$u,'');Enter-PSSession fs1 -Credential $c
