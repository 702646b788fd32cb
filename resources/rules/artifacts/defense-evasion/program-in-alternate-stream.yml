title: Program or script in an alternate data stream
id: '5e73b51c-7731-5f89-b119-582a39cd5529'
status: experimental
description: A named stream hides its content from Explorer and from dir.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1564.004
logsource:
  product: probative
  category: mft
detection:
  selection:
    Streams|contains:
      - '.exe'
      - '.dll'
      - '.ps1'
      - '.vbs'
      - '.bat'
      - '.hta'
    Streams|re|i: '\.(exe|dll|ps1|vbs|bat|hta)\b'
  condition: selection
falsepositives:
  - Backup or copy-protection software that names a stream after a program
level: medium
narrative: 'The $MFT shows that {Path} has these streams: {Streams}.'
examples:
  match:
    - Artifact: mft
      Path: 'C:\Users\dana\a.txt'
      Name: a.txt
      IsDirectory: 'false'
      Streams: run.exe
  no_match:
    - Artifact: mft
      Path: 'C:\Users\dana\a.exe'
      Name: a.exe
      IsDirectory: 'false'
      Streams: Zone.Identifier
