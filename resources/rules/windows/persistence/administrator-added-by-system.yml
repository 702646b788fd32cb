title: Account added to the local administrators by SYSTEM
id: '3d469b2b-ecaa-4ee4-810e-53148913382b'
status: experimental
description: Windows set-up and Group Policy do this, and so does an intruder who runs as SYSTEM.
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
    SubjectUserSid: S-1-5-18
  condition: selection
falsepositives:
  - Windows set-up
  - Group Policy
level: low
narrative: The system added {MemberSid} to the group {TargetUserName}.
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserSid: S-1-5-18
      TargetSid: S-1-5-32-544
      TargetUserName: Administrators
      MemberSid: S-1-5-21-11-22-33-1005
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4732
      SubjectUserSid: S-1-5-18
      TargetSid: S-1-5-32-545
      TargetUserName: Administrators
      MemberSid: S-1-5-21-11-22-33-1005
