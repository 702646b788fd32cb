title: Application shim database installed
id: '9a5dc976-0125-4562-81f3-30e39f250055'
status: experimental
description: A custom shim can inject a library into, or elevate, the program that it targets.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.011
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\sdbinst.exe'
    CommandLine|contains: '.sdb'
  filter_installed:
    CommandLine|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: selection and not filter_installed
falsepositives:
  - Compatibility fixes deployed by administrators
level: medium
narrative: '{User} installed a shim database: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'sdbinst -q C:\Users\dana\fix.sdb'
      Image: 'C:\Windows\System32\sdbinst.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: sdbinst -m -bg
      Image: 'C:\Windows\System32\sdbinst.exe'
