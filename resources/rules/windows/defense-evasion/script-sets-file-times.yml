title: PowerShell code that sets a file's creation time
id: '70f3d870-58f5-4890-ab0a-ca90c9e1ed9b'
status: experimental
description: Assigning the time by hand makes a new file look old.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070.006
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - '.CreationTime ='
      - '.CreationTime='
      - '.CreationTimeUtc ='
      - ']::SetCreationTime'
  condition: selection
falsepositives:
  - Scripts that preserve times when copying
level: medium
narrative: PowerShell recorded code that sets a file's creation time.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: (Get-Item a.exe).CreationTime = '2009-07-14'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: (Get-Item a.exe).CreationTime -gt $since
