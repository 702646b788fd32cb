title: Shortcut to a shell carries appended data
id: '50ee2e4a-825c-5dc6-afe6-a034ccacd67f'
status: experimental
description: Data after the end of a shortcut is a payload that its own command can cut out and run.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1027.009
  - attack.t1204.002
logsource:
  product: probative
  category: shortcut
detection:
  selection:
    TargetPath|endswith:
      - '\powershell.exe'
      - '\cmd.exe'
      - '\mshta.exe'
    TrailingBytes|gte: 8192
  condition: selection
falsepositives:
  - A shortcut carved from a disk with too much after it
level: medium
narrative: 'A shortcut to {TargetPath} has {TrailingBytes} bytes appended to it.'
examples:
  match:
    - Artifact: lnk
      TargetPath: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
      Arguments: '-c x'
      TrailingBytes: 250000
  no_match:
    - Artifact: lnk
      TargetPath: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
      Arguments: '-c x'
      TrailingBytes: 300
