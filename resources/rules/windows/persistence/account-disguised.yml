title: User account named like a computer
id: ae69b1e7-4330-4c03-bf96-e9abe14a1491
status: experimental
description: A trailing $ hides a user from net user and from filters that skip machine accounts.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1136.001
  - attack.t1036
  - attack.t1564.002
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4720
    TargetUserName|endswith: $
  filter_homegroup:
    TargetUserName: HomeGroupUser$
  condition: selection and not filter_homegroup
falsepositives:
  - Trust accounts made by old tools
level: high
narrative: '{SubjectUserName} created or renamed the user account {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4720
      SubjectUserName: dana
      TargetUserName: backup$
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4720
      SubjectUserName: dana
      TargetUserName: backup
