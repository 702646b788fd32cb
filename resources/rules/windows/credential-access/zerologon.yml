title: Machine account password changed anonymously
id: e60488cf-8f84-484a-932f-7d3cf8aceab3
status: experimental
description: Zerologon resets a domain controller's password over an unauthenticated Netlogon channel.
author: Probative
tags:
  - attack.credential-access
  - attack.privilege-escalation
  - attack.lateral-movement
  - attack.t1210
  - attack.t1068
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4742
    SubjectUserSid: S-1-5-7
  filter_unchanged:
    PasswordLastSet: '-'
  condition: selection and not filter_unchanged
falsepositives:
  - Routine password changes of member computers, which some controllers log as anonymous
level: medium
narrative: The password of {TargetUserName} was changed by an anonymous logon.
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4742
      SubjectUserSid: S-1-5-7
      TargetUserName: DC01$
      PasswordLastSet: '3/4/2024 10:00:00 AM'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4742
      SubjectUserSid: S-1-5-7
      TargetUserName: DC01$
      PasswordLastSet: '-'
