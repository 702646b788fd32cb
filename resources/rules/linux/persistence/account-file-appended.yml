title: Line written into the account files
id: '1486ac01-2e7c-5ef5-9f19-f6cf073b1424'
status: experimental
description: An account added by hand leaves none of the log lines that useradd writes.
author: Probative
tags:
  - attack.persistence
  - attack.t1136.001
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(>>? *|\btee +(-a +)?)["\x27]?/etc/(passwd|shadow)( |;|$|["\x27])'
  condition: selection
falsepositives:
  - Building a container image
level: medium
narrative: 'A command for the account {User} writes an account file: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo ''x::0:0::/root:/bin/sh'' >> /etc/passwd'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: grep dana /etc/passwd
