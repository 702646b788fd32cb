title: Command that destroys the whole system
id: e5c2accf-9095-5767-b8d8-1da1cca7a076
status: experimental
description: The root file system is removed with its safeguard off.
author: Probative
tags:
  - attack.impact
  - attack.t1485
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(rm) [^;&|\n]*--no-preserve-root'
  condition: selection
falsepositives:
  - Retiring a machine
level: medium
narrative: 'A command for the account {User} removes the root file system: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: rm -rf --no-preserve-root /
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: rm -rf /tmp/build
