title: Service recovery action runs a script host or staged file
id: '059b61ca-0857-57bd-b144-94c5ace889a8'
status: experimental
description: A service's failure command runs with the service's rights each time it is made to crash.
author: Probative
tags:
  - attack.persistence
  - attack.t1543.003
logsource:
  product: probative
  category: service
detection:
  selection:
    FailureCommand|contains:
      - powershell
      - mshta
      - wscript
      - cscript
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
  condition: selection
falsepositives:
  - A monitoring script that reports a failed service
level: medium
narrative: 'When the service {Name} fails, it is set to run {FailureCommand}.'
examples:
  match:
    - Artifact: service
      Name: W32Time
      ImagePath: svchost.exe
      FailureCommand: 'C:\Users\Public\a.exe'
  no_match:
    - Artifact: service
      Name: MSiSCSI
      ImagePath: svchost.exe
      FailureCommand: customScript.cmd
