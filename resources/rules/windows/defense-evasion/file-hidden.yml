title: File hidden with attrib
id: '03b0cddb-564e-4fc3-8d98-1b892596f575'
status: experimental
description: The hidden attribute keeps a file out of ordinary listings.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1564.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\attrib.exe'
    CommandLine|contains: '+h'
  condition: selection
falsepositives:
  - Installers hiding their own folders
level: low
narrative: '{User} hid a file: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: attrib +h +s a.exe
      Image: 'C:\Windows\System32\attrib.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: attrib -r a.txt
      Image: 'C:\Windows\System32\attrib.exe'
