title: Library in a print driver folder used by spooler exploits
id: '2bda0a98-7116-419a-83d0-5e1f2c64797b'
status: experimental
description: PrintNightmare leaves its payload in the old-version folder of the driver store, and SpoolFool in a version 4 folder.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.persistence
  - attack.t1068
  - attack.t1547.012
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\spool\drivers\x64\3\old\\*.dll'
      - '\spool\drivers\x64\4\\*.dll'
      - '\spool\drivers\color\\*.dll'
      - '\spool\drivers\color\\*.exe'
  condition: selection
falsepositives:
  - Printer driver upgrades
level: medium
narrative: The library {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\System32\spool\drivers\x64\3\Old\1\a.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\System32\spool\drivers\x64\3\unidrv.dll'
