title: Web server's account surveyed the host
id: ff126a6f-af63-5394-80d9-7694c146a9c6
status: experimental
description: The first thing run through a web shell is usually a question about who and where it is. 33 and 48 are the web accounts of Debian and Red Hat.
author: Probative
tags:
  - attack.persistence
  - attack.discovery
  - attack.t1505.003
  - attack.t1033
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    User:
      - www-data
      - apache
      - nginx
      - tomcat
      - '33'
      - '48'
    auid: '4294967295'
    Image|endswith:
      - /whoami
      - /id
      - /ifconfig
      - /netstat
      - /nc
      - /ncat
  condition: selection
falsepositives:
  - A status page that runs system commands
level: medium
narrative: 'The account {User} ran {CommandLine} with nobody logged in.'
examples:
  match:
    - Artifact: auditd
      type: SYSCALL
      Types: EXECVE SYSCALL
      User: www-data
      auid: '4294967295'
      Image: /usr/bin/id
      CommandLine: id
  no_match:
    - Artifact: auditd
      type: SYSCALL
      Types: EXECVE SYSCALL
      User: www-data
      auid: '1000'
      Image: /usr/bin/id
      CommandLine: id
    - Artifact: auditd
      type: SYSCALL
      Types: EXECVE SYSCALL
      User: www-data
      auid: '4294967295'
      Image: /usr/bin/convert
      CommandLine: convert a.png b.jpg
