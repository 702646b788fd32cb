title: Computer account renamed without its dollar sign
id: '1af53405-5b3e-402c-8565-f22b14633a1a'
status: experimental
description: The noPac attack renames a computer account to a domain controller's name to obtain its tickets.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1068
  - attack.t1078.002
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4781
    OldTargetUserName|endswith: $
  filter_computer:
    NewTargetUserName|endswith: $
  condition: selection and not filter_computer
falsepositives:
  - A mistake in a manual rename
level: high
narrative: '{SubjectUserName} renamed {OldTargetUserName} to {NewTargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4781
      SubjectUserName: dana
      OldTargetUserName: WS9$
      NewTargetUserName: DC01
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4781
      SubjectUserName: dana
      OldTargetUserName: WS9$
      NewTargetUserName: WS10$
