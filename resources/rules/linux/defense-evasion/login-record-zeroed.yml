title: Login record overwritten with zeros
id: ad389d93-0a5e-599b-9a2b-684c1f4366fb
status: experimental
description: Log cleaners blank a record of wtmp in place, since removing it would mean rewriting the file.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.006
logsource:
  product: linux
  service: auth
detection:
  selection:
    LoginFile: wtmp
    Zeroed: 'true'
  condition: selection
falsepositives:
  - A crash while the file was being written
level: medium
narrative: 'A record in {LoginFile} holds only zeros.'
examples:
  match:
    - Artifact: utmp
      LoginFile: wtmp
      Zeroed: 'true'
  no_match:
    - Artifact: utmp
      LoginFile: utmp
      Zeroed: 'true'
