title: User Account Control weakened
id: '4950335e-58f6-4f7b-a0f9-b4f544674588'
status: experimental
description: Elevation no longer prompts, or local administrators get a full token over the network.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
  - attack.t1112
logsource:
  product: windows
  category: registry_set
detection:
  disabled:
    TargetObject|endswith:
      - '\Policies\System\EnableLUA'
      - '\Policies\System\ConsentPromptBehaviorAdmin'
    Details: DWORD (0x00000000)
  remote:
    TargetObject|endswith: '\Policies\System\LocalAccountTokenFilterPolicy'
    Details: DWORD (0x00000001)
  condition: disabled or remote
falsepositives:
  - Lab images
  - Workgroup hosts prepared for remote management
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Policies\System\EnableLUA'
      Details: DWORD (0x00000000)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Policies\System\EnableLUA'
      Details: DWORD (0x00000001)
