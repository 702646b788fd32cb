title: Script started a program in a temporary folder
id: '2efafba0-7631-4e46-b752-37518123f3bf'
status: experimental
description: Droppers written in PowerShell or VBScript save their payload to the profile and start it.
author: Probative
tags:
  - attack.execution
  - attack.t1204.002
  - attack.t1059
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\powershell.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\winword.exe'
      - '\excel.exe'
    Image|contains:
      - '\AppData\Local\Temp\'
      - '\AppData\Roaming\'
  filter_installer:
    Image|contains:
      - setup
      - install
      - '\chocolatey\'
      - '\DismHost.exe'
  condition: selection and not filter_installer
falsepositives:
  - Installation scripts
level: medium
narrative: '{ParentImage} started {Image} as {User}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wscript.exe'
      Image: 'C:\Users\dana\AppData\Local\Temp\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wscript.exe'
      Image: 'C:\Users\dana\AppData\Local\Temp\5E1C\DismHost.exe'
