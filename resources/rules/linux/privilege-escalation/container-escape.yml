title: Host's root entered from a container
id: '058db294-8fd5-5155-9a1e-cd57c91ea892'
status: experimental
description: A container is started with the host's whole file system and switches to it.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1611
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(docker|podman) +run .*(-v|--volume)[ =]/:/\S* .*chroot '
  condition: selection
falsepositives:
  - Repairing a host through its container engine
level: medium
narrative: 'A command for the account {User} enters the host''s root: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'docker run -v /:/mnt -it alpine chroot /mnt sh'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'docker run -v /:/host:ro exporter'
