title: Program run from shared memory or a hidden temporary folder
id: '9064b91c-2bc5-5204-aee0-f294fdc9a500'
status: experimental
description: Software is not installed in these places. Intruders use them because anyone can write there and few look.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1564.001
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(^|[;&|] *)((sudo|nohup|setsid) +)*(/(dev|run)/shm/|/(var/)?tmp/\.)\S'
  filter:
    CommandLine|re: '^/tmp/\.mount_'
  condition: selection and not filter
falsepositives:
  - An AppImage, which mounts itself in a hidden folder
level: medium
narrative: 'A command for the account {User} runs a program from a hiding place: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: /dev/shm/k -d
    - Artifact: shell_history
      User: dana
      CommandLine: 'nohup /tmp/.x/run &'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: ls /dev/shm/
    - Artifact: shell_history
      User: dana
      CommandLine: /tmp/.mount_Editor/AppRun
