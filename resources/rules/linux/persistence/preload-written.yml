title: Library forced into every process
id: a04c464d-7891-5652-9425-f6fbe138fc3f
status: experimental
description: The loader puts whatever /etc/ld.so.preload names into each program, which is how user-mode rootkits hide.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1574.006
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(>>? *|\btee +(-a +)?)["\x27]?/etc/ld\.so\.preload'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(cp|mv) [^;&|\n]* /etc/ld\.so\.preload *($|[;&])'
  filter:
    CommandLine|re: '^\s*(echo +(""|\x27\x27)? *|: *)?>'
  condition: selection and not filter
falsepositives:
  - Installing a monitoring agent
level: high
narrative: 'A command for the account {User} writes the preload list: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo /usr/lib/libx.so > /etc/ld.so.preload'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: cat /etc/ld.so.preload
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo "" > /etc/ld.so.preload'
