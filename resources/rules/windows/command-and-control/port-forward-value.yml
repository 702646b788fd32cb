title: Port forward stored in the registry
id: ffac63be-ac4f-4ea2-9ddd-d2c8fb9a92e1
status: experimental
description: Windows relays connections on one port to another address.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1090.001
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains: '\Services\PortProxy\v?tov?\tcp\'
    Details: '*'
  condition: selection
falsepositives:
  - Port forwards for WSL or containers
level: medium
narrative: The port forward {TargetObject} was set to {Details}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Services\PortProxy\v4tov4\tcp\0.0.0.0/8443'
      Details: '10.1.1.9/3389'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Services\Tcpip\Parameters\Hostname'
      Details: '10.1.1.9/3389'
