title: Remote login as a service account
id: de57182a-4f43-5582-a7ef-8b62e2e3913f
status: experimental
description: These accounts exist to own a daemon, and are installed with no password and no shell.
author: Probative
tags:
  - attack.initial-access
  - attack.persistence
  - attack.t1078.003
logsource:
  product: linux
  service: auth
detection:
  selection:
    Action: login
    Outcome: success
    User:
      - www-data
      - apache
      - nginx
      - nobody
      - daemon
      - bin
      - sys
      - lp
      - mail
      - games
      - mysql
      - redis
      - tomcat
    SourceAddress: '*'
  condition: selection
falsepositives:
  - Deployment scripts that log in as the web server
level: medium
narrative: 'The service account {User} logged in from {SourceAddress}.'
examples:
  match:
    - Artifact: auth_log
      Log: syslog
      Action: login
      Outcome: success
      Method: password
      User: redis
      SourceAddress: '203.0.113.9'
  no_match:
    - Artifact: auth_log
      Log: syslog
      Action: login
      Outcome: failure
      Method: password
      User: redis
      SourceAddress: '203.0.113.9'
    - Artifact: auth_log
      Log: syslog
      Action: login
      Outcome: success
      Method: password
      User: dana
      SourceAddress: '203.0.113.9'
