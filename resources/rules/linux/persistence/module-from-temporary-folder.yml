title: Kernel module loaded from a temporary folder
id: eb0e6230-ef03-5e7c-bdcc-d88ea1228e42
status: experimental
description: Modules are installed under /lib/modules. One loaded from elsewhere may be a rootkit.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1547.006
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(insmod) +(/private)?/(tmp|var/tmp|dev/shm|run/shm)/'
  condition: selection
falsepositives:
  - Driver development
level: medium
narrative: 'A command for the account {User} loads a kernel module: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: insmod /dev/shm/m.ko
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: insmod /lib/modules/6.1/extra/m.ko
