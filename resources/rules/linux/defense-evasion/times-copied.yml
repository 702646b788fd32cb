title: File given another file's times
id: '1fa3c6c3-4ecb-5b93-9e71-dba0652ddc16'
status: experimental
description: A new file is made to look as old as the system around it.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070.006
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(touch) +(-\w+ +)*(-[acm]*r|--reference)[ =]/(usr/|s?bin/|etc/|lib)'
  condition: selection
falsepositives:
  - A build script
level: medium
narrative: 'A command for the account {User} copies file times: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: touch -r /bin/ls /usr/bin/sshd
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: touch /etc/motd
