title: Defender protection turned off
id: '77269ba6-b4ff-4129-8e8d-7033637bb32a'
status: experimental
description: Real-time protection or scanning was disabled.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  service: windefend
detection:
  selection:
    EventID:
      - 5001
      - 5010
      - 5012
  condition: selection
falsepositives:
  - Installing another antivirus product
  - Troubleshooting
level: medium
narrative: Defender logged that protection was turned off (event {EventID}).
examples:
  match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 5001
  no_match:
    - Channel: Microsoft-Windows-Windows Defender/Operational
      EventID: 5000
