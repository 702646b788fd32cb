title: Auditing or system logging stopped
id: e7c3acab-2a8a-5664-9529-53b7b038e99d
status: experimental
description: What happens next is not recorded.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.004
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(systemctl) +(--now +)?(stop|disable|mask|kill) +(--now +)?(auditd|rsyslog|syslog-ng|systemd-journald)\b'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(service) +(auditd|rsyslog|syslog-ng) +stop'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(auditctl) +-e *0'
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(pkill|killall) [^;&|\n]*(auditd|rsyslogd)'
  condition: selection
falsepositives:
  - Maintenance of the logging service
level: medium
narrative: 'A command for the account {User} stops logging: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: systemctl stop auditd
    - Artifact: shell_history
      User: dana
      CommandLine: auditctl -e 0
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: systemctl restart rsyslog
    - Artifact: shell_history
      User: dana
      CommandLine: auditctl -l
