title: Clear-text password caching turned on
id: b0bfa5e0-59bc-4248-8b7a-1b0e89b4e9a3
status: experimental
description: With UseLogonCredential set, LSASS keeps passwords in a form that can be read back.
author: Probative
tags:
  - attack.credential-access
  - attack.defense-evasion
  - attack.t1003.001
  - attack.t1112
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith: '\WDigest\UseLogonCredential'
    Details: DWORD (0x00000001)
  condition: selection
falsepositives:
  - A legacy application that needs digest authentication
level: high
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Control\SecurityProviders\WDigest\UseLogonCredential'
      Details: DWORD (0x00000001)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Control\SecurityProviders\WDigest\UseLogonCredential'
      Details: DWORD (0x00000000)
