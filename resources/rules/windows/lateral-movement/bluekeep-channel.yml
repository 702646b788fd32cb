title: Remote desktop client used the MS_T120 channel
id: f311c5c7-73b6-4138-92db-edbda975af2e
status: experimental
description: The channel is internal to Windows. Clients name it to probe for or exploit BlueKeep.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1210
logsource:
  product: windows
  service: remotedesktopservices-rdpcorets
detection:
  selection:
    EventID: 148
    ChannelName: MS_T120
  condition: selection
falsepositives:
  - Vulnerability scanners
level: medium
narrative: A remote desktop connection used the channel {ChannelName}.
examples:
  match:
    - Channel: Microsoft-Windows-RemoteDesktopServices-RdpCoreTS/Operational
      EventID: 148
      ChannelName: MS_T120
  no_match:
    - Channel: Microsoft-Windows-RemoteDesktopServices-RdpCoreTS/Operational
      EventID: 148
      ChannelName: rdpdr
