title: Intrusion tool or its output deleted to the Recycle Bin
id: e79ef866-aa7c-5d00-a66b-b7ababdaea48
status: experimental
description: The Recycle Bin keeps the original path and the time of deletion, and often the file itself.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070.004
logsource:
  product: probative
  category: recycle_bin
detection:
  selection:
    Path|endswith:
      - '\mimikatz.exe'
      - '\lazagne.exe'
      - '\rubeus.exe'
      - '\sharphound.exe'
      - '_BloodHound.zip'
      - '\lsass.dmp'
      - '\ntds.dit'
      - '.kirbi'
  condition: selection
falsepositives:
  - An authorised penetration test
level: medium
narrative: 'The Recycle Bin shows that {Path} was deleted.'
examples:
  match:
    - Artifact: recycle_bin
      Path: 'C:\Users\dana\Desktop\lsass.DMP'
  no_match:
    - Artifact: recycle_bin
      Path: 'C:\Users\dana\Desktop\class.dmp'
