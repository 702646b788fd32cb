title: Program or script hidden with attrib
id: '4dbccdd8-8384-4132-82b0-ce4f6fa3f7e9'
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
    CommandLine|re|i: '\.(exe|dll|bat|cmd|vbs|js|ps1)\b'
  condition: selection
falsepositives:
  - Installers hiding their own helpers
level: medium
narrative: '{User} hid a program or script: {CommandLine}.'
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
      CommandLine: attrib +h desktop.ini
      Image: 'C:\Windows\System32\attrib.exe'
