title: Shell history turned off or erased
id: '7189ed96-ad91-5090-8c55-01697e940d35'
status: experimental
description: The commands that follow, or those before, are kept from the history file.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070.003
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '\bunset +(\w+ +)*HISTFILE\b'
      - '\bHISTFILE=/dev/null'
      - '\bHIST(FILE)?SIZE=0\b'
      - '(^|[;&] *)(history +-c|set +\+o +history)'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(rm|shred|truncate|ln) [^;&|\n]*\.(bash|zsh)_history'
      - '(^|[^>])> *\S*\.(bash|zsh)_history'
  condition: selection
falsepositives:
  - Keeping a typed password out of the history
level: medium
narrative: 'A command for the account {User} turns off or erases the history: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: unset HISTFILE
    - Artifact: shell_history
      User: dana
      CommandLine: 'ln -sf /dev/null ~/.bash_history'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'tail ~/.bash_history'
    - Artifact: shell_history
      User: dana
      CommandLine: 'export HISTSIZE=10000'
