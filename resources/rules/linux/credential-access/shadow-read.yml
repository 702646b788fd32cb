title: Password hashes read or copied
id: '6b0bbe66-c501-5b1f-8b8a-1f2464b5f33f'
status: experimental
description: The hashes in /etc/shadow can be cracked elsewhere.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.008
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(cat|cp|scp|base64|tar|zip|unshadow|curl) [^;&|\n]*/etc/shadow\b'
  condition: selection
falsepositives:
  - Checking or backing up accounts
level: medium
narrative: 'A command for the account {User} reads the password hashes: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: cat /etc/shadow
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: ls -l /etc/shadow
