title: Service definition runs encoded or fetched code
id: ed7065bb-fd9b-573f-a97d-2549de4a7304
status: experimental
description: The command holds its code in encoded form or fetches it from the network, so that no script is left on disk.
author: Probative
tags:
  - attack.persistence
  - attack.t1543.003
  - attack.t1059.001
logsource:
  product: probative
  category: service
detection:
  selection:
    - Command|re|i: '\b(powershell|pwsh)\b.*\s[-/]e[a-z]*\s+"?[a-z0-9+/]{40}'
    - Command|re|i: '\b(iex|invoke-expression)\b.*(frombase64string|downloadstring)|(frombase64string|downloadstring).*\b(iex|invoke-expression)\b'
    - Command|re|i: '\bmshta(\.exe)?"?\s+"?(https?:|javascript:|about:)|\bregsvr32\b.*[-/]i:\s*"?https?:|\brundll32(\.exe)?"?\s+"?javascript:'
  condition: selection
falsepositives:
  - A management agent that passes its script encoded
level: high
narrative: 'The service {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: service
      Name: aBcD
      ImagePath: '%COMSPEC% /b /c start /b powershell.exe -w hidden -enc VwByAGkAdABlAC0ASABvAHMAdAAgAGUAeABhAG0AcABsAGUA'
  no_match:
    - Artifact: service
      Name: Spooler
      ImagePath: '%SystemRoot%\System32\spoolsv.exe'
