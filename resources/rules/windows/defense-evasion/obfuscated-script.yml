title: Obfuscated PowerShell code
id: b5f00925-91e7-4d7e-b25e-f53c38efed9c
status: experimental
description: The code is assembled from reordered fragments, character codes or stray escapes, in the ways of Invoke-Obfuscation.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1027.010
  - attack.t1059.001
logsource:
  product: windows
  category: ps_script
detection:
  fragments:
    ScriptBlockText|contains:
      - '{0}'
      - '[char]'
      - $shellid
      - $pshome
      - comspec
      - verbosepreference
      - mdr
      - '''+'''
      - '`'
    ScriptBlockText|re|i: '(\{\d+\}){4,}["'']\s*-f|(\[char\]\s*\d+\s*\+\s*){3}|\$(shellid|pshome|env:comspec)\[\s*\d|verbosepreference[^\n]{0,20}\[1,\s*3\]|\*mdr\*|(''\s*\+\s*''[^''\s]{1,5}){5}|[a-z]`[a-z]+`[a-z]+`[a-z]'
  codes:
    ScriptBlockText|contains|all:
      - '[char]'
      - join
    ScriptBlockText|re|i: '(\d{2,3}\s*,\s*){20}|\biex\b|invoke-expression'
  filter_module:
    ScriptBlockText|contains:
      - '# SIG # Begin signature block'
      - '.SYNOPSIS'
  condition: (fragments or codes) and not filter_module
falsepositives:
  - Commercial scripts protected by an obfuscator
level: medium
narrative: PowerShell recorded obfuscated code.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: '&("{2}{0}{3}{1}" -f ''t-'',''ocess'',''Ge'',''Pr'')'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Write-Host ("{0} of {1}" -f $done,$total)
