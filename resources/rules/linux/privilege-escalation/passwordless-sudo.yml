title: Sudo without a password granted by a command
id: bfb480fa-7464-5a5a-9e94-954405b4f793
status: experimental
description: An account is given root with no password.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1548.003
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - 'NOPASSWD: *ALL.*(>>? *|\btee +(-a +)?)["\x27]?/etc/sudoers'
  condition: selection
falsepositives:
  - Provisioning a deployment account
level: medium
narrative: 'A command for the account {User} grants sudo without a password: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo ''sam ALL=(ALL) NOPASSWD:ALL'' >> /etc/sudoers'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: grep NOPASSWD /etc/sudoers
