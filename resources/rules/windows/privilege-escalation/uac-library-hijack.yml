title: Self-elevating program loaded an unsigned library
id: f29c8169-83ba-4aa5-b413-767aa282e272
status: experimental
description: A library planted beside a program that elevates without a prompt runs with full rights.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
  - attack.t1574.001
logsource:
  product: windows
  category: image_load
detection:
  selection:
    Image|endswith:
      - '\sysprep.exe'
      - '\cliconfg.exe'
      - '\migwiz.exe'
      - '\mcx2prov.exe'
      - '\pkgmgr.exe'
      - '\dism.exe'
      - '\consent.exe'
      - '\winsat.exe'
      - '\dccw.exe'
      - '\setupsqm.exe'
      - '\SystemPropertiesAdvanced.exe'
      - '\iscsicpl.exe'
    Signed: 'false'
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
      Image: 'C:\Windows\System32\sysprep\sysprep.exe'
      ImageLoaded: 'C:\Windows\System32\sysprep\cryptbase.dll'
      Signed: 'false'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\sysprep\sysprep.exe'
      ImageLoaded: 'C:\Windows\System32\cryptbase.dll'
      Signed: 'true'
