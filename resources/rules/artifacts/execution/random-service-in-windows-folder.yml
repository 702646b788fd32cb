title: Service program with a random name in the Windows folder
id: '7a9b331c-a942-5424-9147-bedfd700d959'
status: experimental
description: 'Impacket and Metasploit copy a program of eight random letters to ADMIN$ and register it under a random name.'
author: Probative
tags:
  - attack.execution
  - attack.t1569.002
logsource:
  product: probative
  category: service
detection:
  selection:
    Command|re: '^%(systemroot|SYSTEMROOT)%\\[A-Za-z]{8}\.exe$'
    Name|re: '^([A-Za-z]{4}|[A-Za-z]{8}|[A-Za-z]{16})$'
  filter_psexec:
    Name: PSEXESVC
  condition: selection and not filter_psexec
falsepositives:
  - An authorised penetration test
level: medium
narrative: 'The service {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: service
      Name: kQzT
      ImagePath: '%systemroot%\hXqLmWpA.exe'
  no_match:
    - Artifact: service
      Name: PSEXESVC
      ImagePath: '%SystemRoot%\PSEXESVC.exe'
