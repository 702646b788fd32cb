title: Account added to a group that gives root
id: e95fcda7-2161-5abb-b303-4a2a0e7ee239
status: experimental
description: Members of these groups can become root.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1098.007
logsource:
  product: linux
  service: auth
detection:
  selection:
    Action: group_member_added
    Group:
      - sudo
      - wheel
      - admin
      - root
  condition: selection
falsepositives:
  - Adding an administrator, or a cloud image's first boot
level: low
narrative: '{TargetUser} was added to the group {Group}.'
examples:
  match:
    - Artifact: auth_log
      Action: group_member_added
      TargetUser: sam
      Group: sudo
  no_match:
    - Artifact: auth_log
      Action: group_member_added
      TargetUser: sam
      Group: audio
