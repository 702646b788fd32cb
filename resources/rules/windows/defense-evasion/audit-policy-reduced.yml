title: Auditing removed for a category
id: '58e00402-55bb-4e17-b5c2-a14559587b05'
status: experimental
description: Success or failure auditing was turned off.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4719
    AuditPolicyChanges|contains:
      - '%%8448'
      - '%%8450'
  condition: selection
falsepositives:
  - Group Policy applying a baseline
level: low
narrative: '{SubjectUserName} removed auditing for the subcategory {SubcategoryGuid}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4719
      SubjectUserName: dana
      SubcategoryGuid: '{0cce922b-69ae-11d9-bed3-505054503030}'
      AuditPolicyChanges: '%%8448'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4719
      SubjectUserName: dana
      SubcategoryGuid: '{0cce922b-69ae-11d9-bed3-505054503030}'
      AuditPolicyChanges: '%%8449'
