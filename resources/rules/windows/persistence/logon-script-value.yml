title: Logon script set in the user's environment
id: '2ddd20ff-5d69-4586-b5ad-7c33dbfb9506'
status: experimental
description: Userinit runs the command in UserInitMprLogonScript at each logon.
author: Probative
tags:
  - attack.persistence
  - attack.t1037.001
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith: '\Environment\UserInitMprLogonScript'
    Details: '*'
  condition: selection
falsepositives:
  - Rare legacy logon set-ups
level: high
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Environment\UserInitMprLogonScript'
      Details: 'C:\a.bat'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Environment\Path'
      Details: 'C:\a.bat'
