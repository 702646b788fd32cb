title: Unsigned library loaded from a path that Windows leaves empty
id: '4e1afdfc-7a6d-4037-994d-6895b38651cf'
status: experimental
description: A service or self-elevating program found an unsigned library where none normally exists.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1574.001
logsource:
  product: windows
  category: image_load
detection:
  selection:
    Signed: 'false'
    ImageLoaded|endswith:
      - '\System32\sysprep\cryptbase.dll'
      - '\System32\sysprep\shcore.dll'
      - '\System32\migwiz\cryptbase.dll'
      - '\ehome\cryptbase.dll'
      - '\System32\ntwdblib.dll'
      - '\System32\wlbsctrl.dll'
      - '\System32\TSMSISrv.dll'
      - '\System32\TSVIPSrv.dll'
      - '\System32\WptsExtensions.dll'
      - '\System32\ualapi.dll'
      - '\System32\WindowsCoreDeviceInfo.dll'
      - '\System32\phoneinfo.dll'
      - '\System32\wow64log.dll'
      - '\System32\SprintCSP.dll'
      - '\System32\oci.dll'
      - '\cdpsgshims.dll'
      - '.exe.local\\*\comctl32.dll'
      - '\System32\dismcore.dll'
      - '\System32\wbem\wbemcomn.dll'
  condition: selection
falsepositives:
  - Old systems on which Sysmon cannot check catalogue signatures
level: high
narrative: '{Image} loaded the unsigned library {ImageLoaded}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\svchost.exe'
      ImageLoaded: 'C:\Windows\System32\wlbsctrl.dll'
      Signed: 'false'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\svchost.exe'
      ImageLoaded: 'C:\Windows\System32\wlbsctrl.dll'
      Signed: 'true'
