title: Defender or LSASS protection turned off in the registry
id: '9228637f-4dde-45e4-bf24-a431b9ff3505'
status: experimental
description: The value turns off real-time protection or the shielding of LSASS.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: registry_set
detection:
  defender:
    TargetObject|contains: '\Windows Defender\'
    TargetObject|endswith:
      - '\Policies\Microsoft\Windows Defender\DisableAntiSpyware'
      - '\DisableRealtimeMonitoring'
      - '\DisableBehaviorMonitoring'
      - '\DisableIOAVProtection'
      - '\DisableOnAccessProtection'
    Details: DWORD (0x00000001)
  lsass:
    TargetObject|endswith: '\CurrentControlSet\Control\Lsa\RunAsPPL'
    Details: DWORD (0x00000000)
  condition: defender or lsass
falsepositives:
  - A policy for hosts that run another antivirus product
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Policies\Microsoft\Windows Defender\DisableAntiSpyware'
      Details: DWORD (0x00000001)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Policies\Microsoft\Windows Defender\DisableAntiSpyware'
      Details: DWORD (0x00000000)
