title: Remote desktop moved, shadowed or its service replaced
id: f6ce8f59-afb1-4fc6-8793-63835ee4b25f
status: experimental
description: The listener uses another port, sessions can be watched without consent, or another library runs the service.
author: Probative
tags:
  - attack.lateral-movement
  - attack.defense-evasion
  - attack.t1021.001
  - attack.t1112
logsource:
  product: windows
  category: registry_set
detection:
  port:
    TargetObject|endswith: '\RDP-Tcp\PortNumber'
    Details: '*'
  shadow:
    TargetObject|endswith: '\Terminal Services\Shadow'
    Details:
      - DWORD (0x00000002)
      - DWORD (0x00000004)
  library:
    TargetObject|endswith: '\TermService\Parameters\ServiceDll'
    Details: '*'
  filter_default:
    Details:
      - DWORD (0x00000d3d)
      - '*\termsrv.dll'
  condition: (port or shadow or library) and not filter_default
falsepositives:
  - Administrators moving the port
  - Help desk shadowing
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Control\Terminal Server\WinStations\RDP-Tcp\PortNumber'
      Details: DWORD (0x000001bb)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Control\Terminal Server\WinStations\RDP-Tcp\PortNumber'
      Details: DWORD (0x00000d3d)
