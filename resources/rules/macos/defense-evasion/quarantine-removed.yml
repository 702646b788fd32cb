title: Quarantine mark removed from a download
id: e68e2d21-5ca3-51c7-9737-877d18ab970c
status: experimental
description: Without the mark, Gatekeeper does not check the file.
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
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(xattr) +(-\w+ +)*(-r?cr? |com\.apple\.quarantine)'
  filter:
    CommandLine|re: 'xattr +-p '
  condition: selection and not filter
falsepositives:
  - Running unsigned open-source software
level: low
narrative: 'A command for the account {User} removes the quarantine mark: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: xattr -d com.apple.quarantine a.app
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: xattr -l a.app
