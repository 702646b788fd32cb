title: Firewall or mandatory access control turned off
id: c362a26b-1a2a-527f-8bdd-0aff843922fa
status: experimental
description: SELinux, AppArmor or the firewall no longer limits programs.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
  - attack.t1686
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(setenforce) +(0|[Pp]ermissive)'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(ufw) +disable'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(systemctl) +(stop|disable|mask) +(firewalld|apparmor|ufw)\b'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(ip6?tables) +(-F|--flush) *($|[;&])'
  condition: selection
falsepositives:
  - Troubleshooting
level: low
narrative: 'A command for the account {User} turns a protection off: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: setenforce 0
    - Artifact: shell_history
      User: dana
      CommandLine: iptables -F
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: setenforce 1
    - Artifact: shell_history
      User: dana
      CommandLine: iptables -L
