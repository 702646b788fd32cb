title: File renamed as secure deletion does
id: '0ca6aae1-4140-5da0-9844-46f1ec2d43d1'
status: experimental
description: SDelete overwrites a file, then renames it 26 times, from all A to all Z, to erase its name.
author: Probative
tags:
  - attack.defense-evasion
  - attack.impact
  - attack.t1070.004
  - attack.t1485
logsource:
  product: probative
  category: journal
detection:
  selection:
    Reasons|contains: RENAME_NEW_NAME
    Name|contains|cased: ZZZ
    Name|re: '^[Z.]{7,}$'
  condition: selection
falsepositives:
  - Routine disposal of sensitive files
level: medium
narrative: 'The change journal shows a file renamed to {Path}, as SDelete does when it wipes one.'
examples:
  match:
    - Artifact: usn
      Path: 'C:\ZZZZZZZZ.ZZZ'
      Name: ZZZZZZZZ.ZZZ
      Reasons: 'RENAME_NEW_NAME|CLOSE'
      Attributes: ARCHIVE
  no_match:
    - Artifact: usn
      Path: 'C:\Users\dana\BUZZZ.TXT'
      Name: BUZZZ.TXT
      Reasons: 'RENAME_NEW_NAME|CLOSE'
      Attributes: ARCHIVE
