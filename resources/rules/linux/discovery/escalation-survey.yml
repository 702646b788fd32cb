title: Search for ways to become root
id: ff63c38a-ce9a-5e46-870d-1e3d03540c35
status: experimental
description: Listing setuid programs, or running a public script that does so, comes before an escalation.
author: Probative
tags:
  - attack.discovery
  - attack.t1083
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|(`\n]|-c ["\x27]?)\s*((sudo|nohup|exec|setsid|busybox) +)*(\S*/)?(find) +/ [^;&|\n]*-perm +[-/+]?(0?[46]000|u[=+]s)'
      - '(^|[/ ])(?i:linpeas|linenum|linux-exploit-suggester|pspy(32|64))(\.sh)?( |$)'
  condition: selection
falsepositives:
  - A hardening audit
level: medium
narrative: 'A command for the account {User} looks for ways to become root: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: find / -perm -4000 -type f
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: find . -perm 644
