title: Guest account is an administrator in the SAM
id: e59bbf70-b3c8-556b-ac2e-b1ac8a884a25
status: experimental
description: The built-in guest or default account is a member of the local Administrators group.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1078.001
  - attack.t1098
logsource:
  product: probative
  category: account
detection:
  selection:
    Rid:
      - 501
      - 503
    GroupSids|contains: S-1-5-32-544
  condition: selection
falsepositives:
  - None known
level: high
narrative: 'The SAM lists the built-in account {Name} (RID {Rid}) as a local administrator.'
examples:
  match:
    - Artifact: sam_account
      Name: Gast
      Rid: 501
      Disabled: 'false'
      GroupSids: S-1-5-32-544, S-1-5-32-546
  no_match:
    - Artifact: sam_account
      Name: Guest
      Rid: 501
      Disabled: 'true'
      GroupSids: S-1-5-32-546
    - Artifact: sam_account
      Name: dana
      Rid: 1501
      Disabled: 'false'
      GroupSids: S-1-5-32-544
