title: Hijackable system library staged in a temporary folder
id: '8a05666f-1817-4389-8b0f-ea0efff1876d'
status: experimental
description: UAC bypasses write their payload under a system library's name before an elevated copy moves it into place.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
  - attack.t1574.001
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\Temp\dismcore.dll'
      - '\Temp\wow64log.dll'
      - '\Temp\cryptbase.dll'
      - '\Temp\ntwdblib.dll'
      - '\Temp\wbemcomn.dll'
      - '\Temp\osksupport.dll'
      - '\Temp\shcore.dll'
      - '\Temp\mscoree.dll'
      - '\Temp\elsext.dll'
      - '\Temp\srrstr.dll'
  condition: selection
falsepositives:
  - An installer that unpacks a system library straight into the temporary folder
level: medium
narrative: The library {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\AppData\Local\Temp\cryptbase.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\AppData\Local\Temp\5E1C\DismCore.dll'
