title: LSASS dump or credential tool output on disk
id: ca0c68d1-14e0-4b8e-8b39-53d1d33ea4e3
status: experimental
description: The file is named as a dump of LSASS, or has the fixed output name of a public credential tool.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\lsass*.dmp'
      - '\lsass.zip'
      - '\lsass.dump'
      - '\dumpert.dmp'
      - '\Andrew.dmp'
      - '\nanodump.dmp'
      - '\mimilsa.log'
      - '\kiwissp.log'
      - '.kirbi'
  filter_crash:
    TargetFilename|contains:
      - '\CrashDumps\'
      - '\Microsoft\Windows\WER\'
  condition: selection and not filter_crash
falsepositives:
  - A crash dump of LSASS kept for vendor support
level: high
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\Temp\lsass_01.dmp'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\AppData\Local\Temp\outlook.dmp'
