title: Guest account enabled
id: a4c161ae-14c5-477c-96e8-9e23f2328881
status: experimental
description: The built-in guest account is off by default and needs no password.
author: Probative
tags:
  - attack.persistence
  - attack.t1078.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4722
    TargetSid|endswith: '-501'
  condition: selection
falsepositives:
  - Old-style file sharing in a small office
level: medium
narrative: '{SubjectUserName} enabled the built-in guest account {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4722
      SubjectUserName: dana
      TargetUserName: Gast
      TargetSid: S-1-5-21-11-22-33-501
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4722
      SubjectUserName: dana
      TargetUserName: Gast
      TargetSid: S-1-5-21-11-22-33-1501
