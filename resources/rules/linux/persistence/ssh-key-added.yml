title: SSH key added by a command
id: '899d7d13-be97-5889-8a67-220c9dc43cc4'
status: experimental
description: A key in authorized_keys gives access that survives a change of password.
author: Probative
tags:
  - attack.persistence
  - attack.t1098.004
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(>>? *|\btee +(-a +)?)["\x27]?\S*authorized_keys'
  condition: selection
falsepositives:
  - Setting up access for a colleague
level: low
narrative: 'A command for the account {User} writes an authorized key: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo ssh-ed25519 AAAA >> /root/.ssh/authorized_keys'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'cat ~/.ssh/authorized_keys'
