title: Cryptocurrency miner started by a Unix command
id: '170d7df8-36ec-574c-a37a-b15f999c85f5'
status: experimental
description: The arguments name a mining pool or a miner's own option.
author: Probative
tags:
  - attack.impact
  - attack.t1496
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - 'stratum[0-9]?\+(tcp|ssl|tls)://'
      - '--donate-level[ =]'
  filter:
    CommandLine|re: '^\s*(sudo +)?(\S*/)?([ezf]?grep|rg|pgrep|pkill) '
  condition: selection and not filter
falsepositives:
  - Mining by the machine's owner
level: high
narrative: 'A command for the account {User} starts a miner: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: './k -o stratum+tcp://pool.example.net:3333'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'chronyc tracking | grep stratum'
    - Artifact: shell_history
      User: dana
      CommandLine: 'grep -r stratum+tcp:// /etc'
