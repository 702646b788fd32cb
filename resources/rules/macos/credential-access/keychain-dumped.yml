title: Keychain dumped or copied
id: da27b387-1e1a-5eda-b2f0-35518ff238d5
status: experimental
description: The keychain holds saved passwords and the keys to browser data.
author: Probative
tags:
  - attack.credential-access
  - attack.t1555.001
logsource:
  product: macos
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(security) +dump-keychain[^;&|\n]* -d'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(security) +find-generic-password [^;&|\n]*(Chrome|Safe Storage)'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(cp|zip|ditto|curl|tar) [^;&|\n]*login\.keychain'
  condition: selection
falsepositives:
  - Moving to a new Mac
level: medium
narrative: 'A command for the account {User} takes from the keychain: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: security dump-keychain -d login.keychain
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: security list-keychains
