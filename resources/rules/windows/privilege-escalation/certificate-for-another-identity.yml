title: Certificate requested with a user name of the requester's choice
id: '04740f66-f3e3-443a-8959-54f6b3078c1b'
status: experimental
description: A template that accepts an alternative name lets its requester log on as anyone.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.credential-access
  - attack.t1649
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID:
      - 4886
      - 4887
    Attributes|contains|all:
      - 'SAN:'
      - upn=
  condition: selection
falsepositives:
  - Enrolment agents and mobile device management
level: medium
narrative: '{Requester} requested a certificate with the attributes {Attributes}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4887
      Requester: 'CORP\dana'
      Attributes: CertificateTemplate:User SAN:upn=administrator@corp
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4887
      Requester: 'CORP\dana'
      Attributes: CertificateTemplate:WebServer SAN:dns=www.corp
