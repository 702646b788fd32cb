title: Program recorded on an administrative share or redirected drive
id: '27d595cc-7a86-569a-9f5f-57b870dedc66'
status: experimental
description: The path leads through a machine's hidden administrative share, or to a drive of a remote desktop client.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1570
  - attack.t1021.002
logsource:
  product: probative
  category: program_trace
detection:
  selection:
    Program|contains:
      - '\ADMIN$\'
      - '\C$\'
      - '\tsclient\'
  condition: selection
falsepositives:
  - Administrators installing software from their own machine
level: medium
narrative: '{Source} shows that {Path} {Shows}, on an administrative share or a remote desktop drive.'
examples:
  match:
    - Artifact: shimcache
      Path: '\\10.1.2.3\ADMIN$\a1b2c3d.exe'
    - Artifact: userassist
      Path: '\\tsclient\D\kit\run.exe'
      LastRun: '2024-03-01T10:00:00.0000000Z'
  no_match:
    - Artifact: shimcache
      Path: '\\files\software\setup.exe'
