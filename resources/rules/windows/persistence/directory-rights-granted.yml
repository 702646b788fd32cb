title: Replication rights or AdminSDHolder changed
id: '712aa9d1-4743-4272-bd98-799d3a945a0e'
status: experimental
description: A new security descriptor on the domain root names the right to replicate secrets, or the template for privileged accounts changed.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1098
  - attack.t1222.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 5136
    AttributeLDAPDisplayName: nTSecurityDescriptor
  target:
    - AttributeValue|contains: '1131f6ad-9c07-11d1-f79f-00c04fc2dcd2;;S-1-5-21-'
    - ObjectDN|startswith: CN=AdminSDHolder,
  condition: selection and target
falsepositives:
  - Installing directory synchronisation or Exchange
  - Any other change to the domain root's permissions
level: medium
narrative: '{SubjectUserName} changed the permissions of {ObjectDN}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 5136
      SubjectUserName: dana
      AttributeLDAPDisplayName: nTSecurityDescriptor
      ObjectDN: DC=corp
      AttributeValue: (OA;;CR;1131f6ad-9c07-11d1-f79f-00c04fc2dcd2;;S-1-5-21-11-22-33-1104)
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 5136
      SubjectUserName: dana
      AttributeLDAPDisplayName: nTSecurityDescriptor
      ObjectDN: DC=corp
      AttributeValue: (A;;RP;;;AU)
