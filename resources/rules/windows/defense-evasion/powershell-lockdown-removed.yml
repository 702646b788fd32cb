title: PowerShell constrained language setting removed
id: '92fab356-3749-4a0c-ae6f-fe5df52a205d'
status: experimental
description: Without the variable, new sessions have the full language again.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
  - attack.t1112
logsource:
  product: windows
  category: registry_event
detection:
  selection:
    EventType: DeleteValue
    TargetObject|endswith: '\Environment\__PSLockdownPolicy'
  condition: selection
falsepositives:
  - An administrator moving to application control policies
level: medium
narrative: '{Image} deleted {TargetObject}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 12
      EventType: DeleteValue
      Image: 'C:\Windows\System32\reg.exe'
      TargetObject: 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment\__PSLockdownPolicy'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 12
      EventType: SetValue
      Image: 'C:\Windows\System32\reg.exe'
      TargetObject: 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment\__PSLockdownPolicy'
