title: Account made open to offline cracking
id: '4668e93c-c7f1-42f9-9b4f-93b637a3de63'
status: experimental
description: Pre-authentication was turned off, reversible encryption or DES turned on, or a user was given a service name.
author: Probative
tags:
  - attack.persistence
  - attack.credential-access
  - attack.t1098
  - attack.t1558
logsource:
  product: windows
  service: security
detection:
  flags:
    EventID: 4738
    UserAccountControl|contains:
      - '%%2096'
      - '%%2095'
      - '%%2091'
  spn:
    EventID: 5136
    AttributeLDAPDisplayName: servicePrincipalName
    ObjectClass: user
    OperationType: '%%14674'
  condition: flags or spn
falsepositives:
  - Setting up a service account
level: medium
narrative: '{SubjectUserName} changed an account''s Kerberos or password settings (event {EventID}).'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4738
      SubjectUserName: dana
      UserAccountControl: '%%2096'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4738
      SubjectUserName: dana
      UserAccountControl: '%%2089'
