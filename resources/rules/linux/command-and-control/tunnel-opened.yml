title: Reverse tunnel opened
id: '61adb6d6-4e29-5c8a-811f-e310acd7aa45'
status: experimental
description: A port inside is offered to a machine outside, past the firewall.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1572
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(ssh|autossh) ([^;&|\n]* )?-[fNnTqCg]*R ?[0-9*]'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(chisel) +client '
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(ngrok) +tcp '
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(gs-netcat) '
  condition: selection
falsepositives:
  - Remote support
level: medium
narrative: 'A command for the account {User} opens a tunnel: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'ssh -fN -R 2222:localhost:22 u@203.0.113.9'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: ssh host ls -R /srv
