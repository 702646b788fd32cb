title: Remote desktop control loaded by a user's program
id: '00ea1320-7db4-4a79-b24d-9346996d8887'
status: experimental
description: Tools such as SharpRDP embed the client control to type commands into a remote session.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.001
logsource:
  product: windows
  category: image_load
detection:
  selection:
    ImageLoaded|endswith: '\mstscax.dll'
  filter_installed:
    Image|contains:
      - ':\Windows\System32\'
      - ':\Windows\SysWOW64\'
      - ':\Windows\WinSxS\'
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: selection and not filter_installed
falsepositives:
  - Portable connection managers
level: medium
narrative: '{Image} loaded the remote desktop client control.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Users\dana\a.exe'
      ImageLoaded: 'C:\Windows\System32\mstscax.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\mstsc.exe'
      ImageLoaded: 'C:\Windows\System32\mstscax.dll'
