title: Account given user id 0
id: '39aea0c9-1387-5b6f-b5d7-66d56cc19b46'
status: experimental
description: Any account with user id 0 is root under another name.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1136.001
logsource:
  product: linux
  service: auth
detection:
  selection:
    Action:
      - user_added
      - uid_changed
    Outcome: success
    TargetUid: '0'
  filter:
    TargetUser: root
  condition: selection and not filter
falsepositives:
  - An emergency account on an old system
level: high
narrative: 'The account {TargetUser} was given user id 0.'
examples:
  match:
    - Artifact: auth_log
      Action: user_added
      Outcome: success
      TargetUser: support
      TargetUid: '0'
  no_match:
    - Artifact: auth_log
      Action: user_added
      Outcome: success
      TargetUser: support
      TargetUid: '1001'
