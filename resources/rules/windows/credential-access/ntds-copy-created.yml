title: Directory database written to a new place
id: '13c0922a-d4e4-40c8-85e5-9f1472cba707'
status: experimental
description: The database engine created ntds.dit outside the NTDS folder, as ntdsutil does when it makes a copy.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.003
logsource:
  product: windows
  service: application
detection:
  selection:
    Provider_Name: ESENT
    EventID: 325
    Data|contains: ntds.dit
  filter_home:
    Data|contains: '\NTDS\ntds.dit'
  condition: selection and not filter_home
falsepositives:
  - Preparing media to install a new domain controller
level: medium
narrative: The database engine created a copy of ntds.dit.
examples:
  match:
    - Channel: Application
      Provider_Name: ESENT
      EventID: 325
      Data: "NTDS\n812\nC:\\t\\Active Directory\\ntds.dit"
  no_match:
    - Channel: Application
      Provider_Name: ESENT
      EventID: 325
      Data: "NTDS\n812\nC:\\Windows\\NTDS\\ntds.dit"
