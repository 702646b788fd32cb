title: Guest or anonymous account made an administrator
id: '593694d5-04c3-4296-b513-2ece852f78bd'
status: experimental
description: The guest account, anonymous logons and everyone have no place among the administrators.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1098
  - attack.t1078.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4732
    TargetSid: S-1-5-32-544
    MemberSid:
      - S-1-5-21-*-501
      - S-1-5-7
      - S-1-1-0
      - S-1-5-32-546
  condition: selection
falsepositives:
  - A badly built kiosk or lab image
level: high
narrative: '{SubjectUserName} added {MemberSid} to the group {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserName: dana
      TargetSid: S-1-5-32-544
      TargetUserName: Administrators
      MemberSid: S-1-5-21-11-22-33-501
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserName: dana
      TargetSid: S-1-5-32-544
      TargetUserName: Administrators
      MemberSid: S-1-5-21-11-22-33-1501
