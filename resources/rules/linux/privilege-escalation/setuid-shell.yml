title: Shell or interpreter made setuid
id: '2ba09390-87ee-590f-ad7c-05fc433a11e1'
status: experimental
description: Anyone who runs it afterwards becomes its owner.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1548.001
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(chmod) +([ua]?\+x?s|0?[46][0-7]{3}) +(\S*/)?((ba|da|z)?sh|python[0-9.]*|perl|find|vim)( |;|$)'
      - 'cp +(/usr)?/bin/(ba|da|z)?sh .*chmod +([ua]?\+x?s|0?[46][0-7]{3}) '
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(setcap) +\S*cap_setuid\S* +\S*/(python[0-9.]*|perl)'
  condition: selection
falsepositives:
  - A penetration test
level: high
narrative: 'A command for the account {User} makes a shell setuid: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'chmod u+s /bin/bash'
    - Artifact: shell_history
      User: dana
      CommandLine: cp /bin/sh /tmp/s; chmod 4755 /tmp/s
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: chmod 4755 /opt/app/chrome-sandbox
    - Artifact: shell_history
      User: dana
      CommandLine: chmod 755 /bin/bash
