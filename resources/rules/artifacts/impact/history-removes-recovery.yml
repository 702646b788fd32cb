title: Command that removes backups or recovery in PowerShell history
id: c5c5e40b-880d-5a27-b5d0-47cab82331ec
status: experimental
description: Ransomware operators delete shadow copies and backups before they encrypt. The history does not say whether the command worked.
author: Probative
tags:
  - attack.impact
  - attack.t1490
logsource:
  product: probative
  category: powershell_history
detection:
  selection:
    Command|re|i: '\bvssadmin(\.exe)?\s+delete\s+shadows|\bshadowcopy\s+delete|\bwbadmin(\.exe)?\s+delete\s+(catalog|systemstatebackup|backup)|\bbcdedit\b.*recoveryenabled\s+no'
  condition: selection
falsepositives:
  - An administrator freeing disk space
level: medium
narrative: 'The PowerShell history of {User|a user} holds the command {Command}.'
examples:
  match:
    - Artifact: powershell_history
      User: dana
      Command: vssadmin delete shadows /all /quiet
  no_match:
    - Artifact: powershell_history
      User: dana
      Command: vssadmin list shadows
