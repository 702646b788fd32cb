title: Disk searched for private keys
id: '20c0ec20-5adf-5230-a2c1-2109b78ab61a'
status: experimental
description: A search of the whole disk or all homes for SSH keys or cloud credentials.
author: Probative
tags:
  - attack.credential-access
  - attack.t1552.004
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(find) +/(home|root|Users)?/? [^;&|\n]*(id_(rsa|ed25519|ecdsa)|\.aws/credentials)'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(grep) +-\w*[rR][^;&|\n]*PRIVATE KEY[^;&|\n]* /(home|root|Users)?/?( |$)'
  condition: selection
falsepositives:
  - An audit of keys
level: medium
narrative: 'A command for the account {User} searches for keys: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: find / -name id_rsa
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'ssh -i ~/.ssh/id_rsa host'
