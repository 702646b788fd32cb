title: Start-up recovery turned off
id: cd8a0e06-f52c-4fdf-9d18-106e54b0332f
status: experimental
description: Ransomware stops Windows from repairing itself after the next start.
author: Probative
tags:
  - attack.impact
  - attack.t1490
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\bcdedit.exe'
    CommandLine|contains:
      - recoveryenabled no
      - ignoreallfailures
  condition: selection
falsepositives:
  - Preparing a cloud or kiosk image
level: medium
narrative: '{User} turned off start-up recovery: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: bcdedit /set {default} recoveryenabled no
      Image: 'C:\Windows\System32\bcdedit.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: bcdedit /set {default} recoveryenabled yes
      Image: 'C:\Windows\System32\bcdedit.exe'
