title: Obfuscated command line
id: cb0df930-4e64-4e81-8c82-5d0a00dec775
status: experimental
description: The command is assembled from fragments, character codes, carets or slices of variables.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1027.010
  - attack.t1059
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
    CommandLine|re|i: '(\{\d+\}){4,}["'']\s*-f|(\[char\]\s*\d+\s*\+\s*){3}|\$(shellid|pshome|env:comspec)\[\s*\d|verbosepreference[^\n]{0,20}\[1,\s*3\]|\*mdr\*|(''\s*\+\s*''[^''\s]{1,5}){5}|[a-z]`[a-z]+`[a-z]+`[a-z]|(\^[a-z]{1,2}){5}|(%\w+:~-?\d+,\d%){3}'
  condition: selection
falsepositives:
  - Batch files that escape many special characters
level: medium
narrative: '{User} ran an obfuscated command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: cmd /c p^o^w^e^r^s^h^e^l^l
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: cmd /c echo a ^& b
      Image: 'C:\Windows\System32\cmd.exe'
