title: Scheduled job or service that runs from a temporary folder
id: '046c4194-2b53-51fb-98d5-ee89658fed01'
status: experimental
description: Installed software does not live where anyone can write.
author: Probative
tags:
  - attack.persistence
  - attack.t1053.003
  - attack.t1543.002
logsource:
  product: linux
  category: autostart
detection:
  selection:
    CommandLine|re:
      - '^((\S*/)?(nohup|(ba|z)?sh( -c)?|python[0-9.]*|perl) +["\x27]?)?((/private)?/(tmp|var/tmp|dev/shm|run/shm)/|/Users/Shared/)'
  condition: selection
falsepositives:
  - A job left from a test
level: medium
narrative: '{File} is set to run a program in a temporary folder: {CommandLine}.'
examples:
  match:
    - Artifact: cron_job
      File: etc/cron.d/update
      CommandLine: '/var/tmp/.c/run >/dev/null 2>&1'
  no_match:
    - Artifact: cron_job
      File: etc/cron.d/update
      CommandLine: 'find /tmp/ -mtime +7 -delete'
