title: Computer given a domain controller's service name
id: '402a5f33-9410-4904-9bd0-ef1cd8593525'
status: experimental
description: DCShadow registers a workstation as a controller in order to push changes that leave no audit trail.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1207
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4742
    ServicePrincipalNames|contains:
      - GC/
      - E3514235-4B06-11D1-AB04-00C04FC2DCD2/
  filter_machine:
    SubjectUserName|endswith: $
  condition: selection and not filter_machine
falsepositives:
  - Promoting a domain controller
level: high
narrative: '{SubjectUserName} gave {TargetUserName} a global catalogue or replication service name.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4742
      SubjectUserName: dana
      TargetUserName: WS7$
      ServicePrincipalNames: GC/ws7.corp/corp
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4742
      SubjectUserName: dana
      TargetUserName: WS7$
      ServicePrincipalNames: HOST/ws7.corp
