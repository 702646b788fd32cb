title: Local administrator named like a machine account
id: '73e6ed72-018b-5813-bef6-a26b2e413e07'
status: experimental
description: The net user command does not list a name that ends in a dollar sign.
author: Probative
tags:
  - attack.persistence
  - attack.t1136.001
  - attack.t1564.002
logsource:
  product: probative
  category: account
detection:
  selection:
    Name|endswith: '$'
    GroupSids|contains: S-1-5-32-544
  condition: selection
falsepositives:
  - None known
level: high
narrative: 'The SAM lists {Name}, whose name hides it from net user, as a local administrator.'
examples:
  match:
    - Artifact: sam_account
      Name: 'support$'
      Rid: 1004
      Disabled: 'false'
      GroupSids: S-1-5-32-544
  no_match:
    - Artifact: sam_account
      Name: 'HomeGroupUser$'
      Rid: 1002
      Disabled: 'false'
      GroupSids: S-1-5-21-1-2-3-1000
