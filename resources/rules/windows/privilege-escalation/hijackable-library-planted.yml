title: Library written where Windows looks for a missing one
id: '004e91eb-0ada-45e4-8987-d76e50cd0ee8'
status: experimental
description: Services and self-elevating programs try these paths, where no library normally exists.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1574.001
  - attack.t1548.002
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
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
  condition: selection
falsepositives:
  - Wireless or fax components on systems that ship them
level: medium
narrative: The library {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\System32\wlbsctrl.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\System32\Dism\DismCore.dll'
