title: Gatekeeper or system integrity protection turned off
id: a384ae0e-82ea-5d85-a485-19d046cbd835
status: experimental
description: Unsigned programs can then run, or system files be changed.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1553.001
logsource:
  product: macos
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(spctl) +--(master|global)-disable'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(csrutil) +disable'
  condition: selection
falsepositives:
  - Development machines
level: medium
narrative: 'A command for the account {User} turns a protection off: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: sudo spctl --master-disable
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: spctl --status
