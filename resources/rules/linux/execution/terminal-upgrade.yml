title: Terminal made from inside a bare shell
id: a2ce3ac1-224e-5481-afb1-53a16125a7ee
status: experimental
description: Someone who has a shell without a terminal, as from an exploit, makes one.
author: Probative
tags:
  - attack.execution
  - attack.t1059.006
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - 'python[0-9.]* +-c .*pty.{0,4}\.spawn\(.{0,3}(/usr)?(/bin/)?(ba)?sh'
  condition: selection
falsepositives:
  - Working inside a container
level: medium
narrative: 'A command for the account {User} makes a terminal: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'python3 -c ''import pty;pty.spawn("/bin/bash")'''
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'python3 -c "import pty"'
