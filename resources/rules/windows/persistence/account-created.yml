title: Account created
id: '5f34cdd8-8a26-43dc-bdb3-91ac20201186'
status: experimental
description: A local or domain user account was added.
author: Probative
tags:
  - attack.persistence
  - attack.t1136.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4720
  condition: selection
falsepositives:
  - Ordinary account administration
  - Windows set-up
level: low
narrative: '{SubjectUserName} created the account {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4720
      SubjectUserName: dana
      TargetUserName: lee
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4738
      SubjectUserName: dana
      TargetUserName: lee
