title: Account added to the local administrators
id: '6a499eef-2edd-4574-9761-0999a3ae289b'
status: experimental
description: The member gains full control of the host.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1098
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4732
    TargetSid: S-1-5-32-544
  filter_setup:
    SubjectUserSid: S-1-5-18
    SubjectUserName|endswith: $
  filter_domain:
    MemberSid|endswith: '-512'
  condition: selection and not 1 of filter_*
falsepositives:
  - An administrator granting rights
level: medium
narrative: '{SubjectUserName} added {MemberSid} to the group {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserName: dana
      SubjectUserSid: S-1-5-21-11-22-33-1104
      TargetSid: S-1-5-32-544
      TargetUserName: Administratoren
      MemberSid: S-1-5-21-11-22-33-1005
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserName: WS7$
      SubjectUserSid: S-1-5-18
      TargetSid: S-1-5-32-544
      TargetUserName: Administratoren
      MemberSid: S-1-5-21-11-22-33-1005
