title: System or login logs erased
id: '2386ffcc-38e8-584c-8b33-0d3787c504ee'
status: experimental
description: The logs that would show an intruder are emptied, removed or edited.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.006
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(rm|shred|truncate|unlink|sed +-i) [^;&|\n]*/var/log/(wtmp|btmp|lastlog|auth\.log|secure|syslog|messages|audit|journal|\*)(/\S*|\*)?( |;|$)'
      - '(^|[^>])> */var/log/(wtmp|btmp|lastlog|auth\.log|secure|syslog|messages|audit|journal|\*)(/audit\.log)?( |;|$)'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(log) +erase'
  condition: selection
falsepositives:
  - Freeing a full disk
level: medium
narrative: 'A command for the account {User} erases a log: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo > /var/log/wtmp'
    - Artifact: shell_history
      User: dana
      CommandLine: sed -i /203.0.113.9/d /var/log/auth.log
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: tail /var/log/auth.log
    - Artifact: shell_history
      User: dana
      CommandLine: rm /var/log/syslog.7.gz
