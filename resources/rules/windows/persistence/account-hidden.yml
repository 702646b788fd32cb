title: Account hidden from the logon screen or user list
id: a10789ec-b64e-41b3-9134-ccddd6532c7e
status: experimental
description: The account is listed under SpecialAccounts, or its SAM name ends in $.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1564.002
  - attack.t1136.001
logsource:
  product: windows
  category: registry_set
detection:
  special:
    TargetObject|contains: '\SpecialAccounts\UserList\'
    Details: DWORD (0x00000000)
  dollar:
    TargetObject|contains: '\Account\Users\Names\\*$\'
    Details: '*'
  filter_stock:
    TargetObject|contains:
      - '\HomeGroupUser$'
      - '\HelpAssistant'
      - '\TsInternetUser'
      - '\SQLAgentCmdExec'
      - '\NetShowServices'
      - '\IWAM_'
      - '\IUSR_'
      - '\VUSR_'
      - '\ASPNET'
  condition: (special or dollar) and not filter_stock
falsepositives:
  - Service accounts hidden by their vendor's installer
level: medium
narrative: The registry entry {TargetObject}, which hides an account, was written.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\SpecialAccounts\UserList\backup'
      Details: DWORD (0x00000000)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\SpecialAccounts\UserList\backup'
      Details: DWORD (0x00000001)
