title: Guest account is enabled in the SAM
id: '9fb75646-2164-5ee6-81d5-54c2410de974'
status: experimental
description: Windows ships with the guest and default accounts disabled.
author: Probative
tags:
  - attack.persistence
  - attack.t1078.001
logsource:
  product: probative
  category: account
detection:
  selection:
    Rid:
      - 501
      - 503
    Disabled: 'false'
  condition: selection
falsepositives:
  - Open file sharing on a home network
level: medium
narrative: 'The SAM lists the built-in account {Name} (RID {Rid}) as enabled.'
examples:
  match:
    - Artifact: sam_account
      Name: Guest
      Rid: 501
      Disabled: 'false'
      GroupSids: S-1-5-32-546
  no_match:
    - Artifact: sam_account
      Name: Guest
      Rid: 501
      Disabled: 'true'
      GroupSids: S-1-5-32-546
