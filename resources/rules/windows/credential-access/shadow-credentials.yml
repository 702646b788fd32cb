title: Key credential or delegation added to a directory object
id: fff26084-be83-4fa4-bb5a-307b8d518fca
status: experimental
description: Writing these attributes lets the writer log on as, or to, the object without its password.
author: Probative
tags:
  - attack.credential-access
  - attack.persistence
  - attack.t1556
  - attack.t1098
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 5136
    AttributeLDAPDisplayName:
      - msDS-KeyCredentialLink
      - msDS-AllowedToActOnBehalfOfOtherIdentity
      - msDS-AllowedToDelegateTo
  filter_machine:
    SubjectUserName|endswith: $
  filter_sync:
    SubjectUserName|startswith: MSOL_
  condition: selection and not 1 of filter_*
falsepositives:
  - Windows Hello enrolment
  - Planned constrained delegation
level: medium
narrative: '{SubjectUserName} changed {AttributeLDAPDisplayName} on {ObjectDN}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 5136
      SubjectUserName: dana
      AttributeLDAPDisplayName: msDS-KeyCredentialLink
      ObjectDN: CN=FS1,DC=corp
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 5136
      SubjectUserName: FS1$
      AttributeLDAPDisplayName: msDS-KeyCredentialLink
      ObjectDN: CN=FS1,DC=corp
