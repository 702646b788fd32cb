title: Run key written from a command line
id: '7daa9897-57a8-4914-bbbb-b06810886177'
status: experimental
description: Installers write autostart values themselves. A command line that does so is usually a script's or a person's.
author: Probative
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\reg.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
    CommandLine|contains:
      - ' add '
      - '-ItemProperty'
    CommandLine|re|i: '\\CurrentVersion\\(Policies\\Explorer\\)?Run(Once)?\b'
  filter_read:
    CommandLine|contains:
      - Get-ItemProperty
      - Remove-ItemProperty
  condition: selection and not filter_read
falsepositives:
  - Set-up scripts of administrators
level: medium
narrative: '{User} ran a command that adds an autostart value: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'reg add HKCU\SOFTWARE\Microsoft\Windows\CurrentVersion\Run /v a /d a.exe'
      Image: 'C:\Windows\System32\reg.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'reg query HKCU\SOFTWARE\Microsoft\Windows\CurrentVersion\Run'
      Image: 'C:\Windows\System32\reg.exe'
