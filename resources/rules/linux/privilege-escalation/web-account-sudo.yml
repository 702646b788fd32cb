title: Web server's account tried to become root
id: b2fec1bf-e58b-55d7-9779-386f551ce637
status: experimental
description: A web server has no reason to ask sudo for what it is not allowed, or to use su.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1548.003
logsource:
  product: linux
  service: auth
detection:
  account:
    User:
      - www-data
      - apache
      - nginx
      - tomcat
  refused:
    Action: sudo
    Outcome: failure
  su:
    Action: su
  condition: account and (refused or su)
falsepositives:
  - A control panel with a faulty sudoers entry
level: medium
narrative: 'The account {User} used {Action} to become {TargetUser}.'
examples:
  match:
    - Artifact: auth_log
      Action: sudo
      Outcome: failure
      User: www-data
      TargetUser: root
  no_match:
    - Artifact: auth_log
      Action: sudo
      Outcome: failure
      User: dana
      TargetUser: root
