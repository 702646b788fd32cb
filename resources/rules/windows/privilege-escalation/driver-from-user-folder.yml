title: Driver loaded from a user's folder, or known to be exploitable
id: '178355d7-0770-4137-b883-c0d383a0f751'
status: experimental
description: Intruders bring a signed but vulnerable driver to reach the kernel.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1068
  - attack.t1543.003
logsource:
  product: windows
  category: driver_load
detection:
  selection:
    - ImageLoaded|contains:
        - '\Users\'
        - '\Windows\Temp\'
        - ':\Temp\'
    - ImageLoaded|endswith:
        - '\RTCore64.sys'
        - '\gdrv.sys'
        - '\dbutil_2_3.sys'
        - '\zam64.sys'
        - '\zamguard64.sys'
        - '\RwDrv.sys'
        - '\capcom.sys'
        - '\iqvw64e.sys'
        - '\mhyprot2.sys'
        - '\mimidrv.sys'
        - '\truesight.sys'
  condition: selection
falsepositives:
  - Hardware monitoring and overclocking tools
level: medium
narrative: The driver {ImageLoaded} was loaded.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 6
      ImageLoaded: 'C:\Windows\System32\drivers\RTCore64.sys'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 6
      ImageLoaded: 'C:\Windows\System32\drivers\rt640x64.sys'
