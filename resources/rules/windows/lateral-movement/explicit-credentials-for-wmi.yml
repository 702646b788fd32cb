title: WMIC given other credentials for a remote host
id: '887fb72f-26cc-4643-b241-41f04f890850'
status: experimental
description: The source machine logs the account that was supplied and the server that it was meant for.
author: Probative
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1047
  - attack.t1021
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4648
    ProcessName|endswith: '\wmic.exe'
  filter_local:
    TargetServerName: localhost
  condition: selection and not filter_local
falsepositives:
  - Remote administration
level: medium
narrative: '{SubjectUserName} used WMIC with the credentials of {TargetUserName} for {TargetServerName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4648
      SubjectUserName: dana
      TargetUserName: admin
      TargetServerName: fs1
      ProcessName: 'C:\Windows\System32\wbem\WMIC.exe'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4648
      SubjectUserName: dana
      TargetUserName: admin
      TargetServerName: localhost
      ProcessName: 'C:\Windows\System32\wbem\WMIC.exe'
