title: Obfuscated PowerShell in the pipeline log
id: '2a0a7032-1100-4eb9-8557-63eb539ac0ea'
status: experimental
description: The classic log shows a command assembled from fragments, character codes or stray escapes.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1027.010
  - attack.t1059.001
logsource:
  product: windows
  service: powershell-classic
detection:
  selection:
    EventID: 800
    Data|contains:
      - '{0}'
      - '[char]'
      - $shellid
      - $pshome
      - '''+'''
    Data|re|i: '(\{\d+\}){4,}["'']\s*-f|(\[char\]\s*\d+\s*\+\s*){3}|\$(shellid|pshome|env:comspec)\[\s*\d|verbosepreference[^\n]{0,20}\[1,\s*3\]|\*mdr\*|(''\s*\+\s*''[^''\s]{1,5}){5}|[a-z]`[a-z]+`[a-z]+`[a-z]|[&.]\(''[a-z-]{1,6}''\+''[a-z-]{1,6}'''
  condition: selection
falsepositives:
  - Commercial scripts protected by an obfuscator
level: medium
narrative: PowerShell executed an obfuscated command.
examples:
  match:
    - Channel: Windows PowerShell
      Provider_Name: PowerShell
      EventID: 800
      Data: '&(''Ge''+''t-Pr''+''ocess'')'
  no_match:
    - Channel: Windows PowerShell
      Provider_Name: PowerShell
      EventID: 800
      Data: Write-Host ('Hello '+$name)
