title: SSH key for a service account
id: '80a238be-d5f1-51fe-b97b-c92540464266'
status: experimental
description: Nobody logs in as a web server or a cache. An exploit of one can write a key into its home folder.
author: Probative
tags:
  - attack.persistence
  - attack.t1098.004
logsource:
  product: linux
  category: autostart
detection:
  selection:
    Fingerprint: '*'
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
      - www
  condition: selection
falsepositives:
  - Deployment scripts that log in as the web server
level: medium
narrative: 'The key {Fingerprint} opens the service account {User}.'
examples:
  match:
    - Artifact: authorized_key
      User: redis
      Fingerprint: 'SHA256:abc'
  no_match:
    - Artifact: authorized_key
      User: dana
      Fingerprint: 'SHA256:abc'
