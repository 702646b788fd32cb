title: RC4 ticket issued without pre-authentication
id: '8aaa217c-179f-47f2-b46e-a8e53571cbf1'
status: experimental
description: The reply can be cracked offline to recover the account's password.
author: Probative
tags:
  - attack.credential-access
  - attack.t1558.004
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4768
    PreAuthType: 0
    TicketEncryptionType: '0x17'
    Status: '0x0'
  condition: selection
falsepositives:
  - Old Unix or appliance accounts set up that way
level: medium
narrative: A ticket for {TargetUserName} was issued to {IpAddress} without pre-authentication.
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4768
      PreAuthType: 0
      TicketEncryptionType: '0x17'
      Status: '0x0'
      TargetUserName: svc-app
      IpAddress: '10.1.1.9'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4768
      PreAuthType: 2
      TicketEncryptionType: '0x17'
      Status: '0x0'
      TargetUserName: svc-app
      IpAddress: '10.1.1.9'
