title: PowerShell code that unpacks a payload
id: '99341573-8f04-4d5d-a656-669291dc8e2c'
status: experimental
description: The script decodes Base64 and decompresses it or loads it as an assembly.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1059.001
  - attack.t1027
  - attack.t1620
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains: FromBase64String
  unpack:
    ScriptBlockText|contains:
      - GzipStream
      - DeflateStream
      - Assembly]::Load(
      - '-bxor'
  condition: selection and unpack
falsepositives:
  - Scripts that embed a compressed resource
level: medium
narrative: PowerShell recorded code that decodes and unpacks an embedded payload.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: '[Reflection.Assembly]::Load([Convert]::FromBase64String($b))'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: '[IO.File]::WriteAllBytes(''a.cer'',[Convert]::FromBase64String($b))'
