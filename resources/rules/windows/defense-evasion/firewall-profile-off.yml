title: Firewall profile turned off
id: '84911159-993f-463b-8a7e-b42a5a2a8f4e'
status: experimental
description: The firewall's own log shows its enable setting changed to off.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1686.003
logsource:
  product: windows
  service: firewall-as
detection:
  selection:
    EventID:
      - 2003
      - 2082
    SettingType: 1
    SettingValue|startswith: '00000000'
  condition: selection
falsepositives:
  - Troubleshooting
  - Installing another firewall product
level: medium
narrative: '{ModifyingApplication} turned a firewall profile off.'
examples:
  match:
    - Channel: Microsoft-Windows-Windows Firewall With Advanced Security/Firewall
      EventID: 2003
      SettingType: 1
      SettingValue: '00000000'
      ModifyingApplication: 'C:\Windows\System32\netsh.exe'
  no_match:
    - Channel: Microsoft-Windows-Windows Firewall With Advanced Security/Firewall
      EventID: 2003
      SettingType: 1
      SettingValue: '01000000'
      ModifyingApplication: 'C:\Windows\System32\netsh.exe'
