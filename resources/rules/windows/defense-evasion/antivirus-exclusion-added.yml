title: Defender exclusion added
id: '3d20cdb5-f0dc-4fa6-9aad-531b01e99925'
status: experimental
description: Defender no longer scans the excluded path, extension or process.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  service: windefend
detection:
  selection:
    EventID: 5007
    NewValue|contains: '\Exclusions\'
  condition: selection
falsepositives:
  - Exclusions for databases, build folders or backup software
level: medium
narrative: Defender's configuration gained the exclusion {NewValue}.
examples:
  match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 5007
      New Value: 'HKLM\SOFTWARE\Microsoft\Windows Defender\Exclusions\Paths\C:\Data = 0x0'
  no_match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 5007
      New Value: 'HKLM\SOFTWARE\Microsoft\Windows Defender\Scan\AvgCPULoadFactor = 0x14'
