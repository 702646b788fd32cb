title: Unix account created
id: f04ae7a7-44bd-510c-b1a4-de3eb01bfa06
status: experimental
description: A new account with a user id in the range for people.
author: Probative
tags:
  - attack.persistence
  - attack.t1136.001
logsource:
  product: linux
  service: auth
detection:
  selection:
    Action: user_added
    Outcome: success
    TargetUid|gte: 1000
  condition: selection
falsepositives:
  - Adding a colleague
level: low
narrative: 'The account {TargetUser} was created.'
examples:
  match:
    - Artifact: auth_log
      Action: user_added
      Outcome: success
      TargetUser: sam
      TargetUid: '1001'
  no_match:
    - Artifact: auth_log
      Action: user_added
      Outcome: success
      TargetUser: postfix
      TargetUid: '114'
