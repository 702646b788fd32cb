title: Scheduled job or service that mines cryptocurrency
id: ed58be3b-a69c-56c5-b8a0-8181ad7c52ea
status: experimental
description: The arguments name a mining pool or a miner's own option.
author: Probative
tags:
  - attack.impact
  - attack.persistence
  - attack.t1496
logsource:
  product: linux
  category: autostart
detection:
  selection:
    CommandLine|re:
      - 'stratum[0-9]?\+(tcp|ssl|tls)://'
      - '--donate-level[ =]'
  condition: selection
falsepositives:
  - Mining by the machine's owner
level: high
narrative: '{File} is set to start a miner: {CommandLine}.'
examples:
  match:
    - Artifact: systemd_unit
      File: etc/systemd/system/update.service
      CommandLine: '/opt/k -o stratum+ssl://pool.example.net:443'
  no_match:
    - Artifact: systemd_unit
      File: etc/systemd/system/update.service
      CommandLine: /usr/sbin/chronyd
