title: Logon session created with other network credentials
id: '7399b034-108d-4294-9bc1-4159016d6283'
status: experimental
description: Mimikatz passes a hash by way of a new-credentials logon, exactly as runas /netonly makes one.
author: Probative
tags:
  - attack.lateral-movement
  - attack.defense-evasion
  - attack.t1550.002
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4624
    LogonType: 9
    LogonProcessName|startswith: seclogo
  condition: selection
falsepositives:
  - Administrators using runas /netonly
level: medium
narrative: '{TargetUserName} opened a session that uses the network identity {TargetOutboundUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4624
      LogonType: 9
      LogonProcessName: seclogo
      TargetUserName: dana
      TargetOutboundUserName: admin
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4624
      LogonType: 2
      LogonProcessName: seclogo
      TargetUserName: dana
      TargetOutboundUserName: admin
