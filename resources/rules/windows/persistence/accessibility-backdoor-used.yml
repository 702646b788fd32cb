title: Accessibility program replaced or used as a shell
id: b4b28d19-471f-4818-baef-ce42dc8c6dc5
status: experimental
description: A shell stands in for, or is started by, a program of the logon screen.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1546.008
logsource:
  product: windows
  category: process_creation
detection:
  replaced:
    Image|endswith:
      - '\sethc.exe'
      - '\utilman.exe'
      - '\osk.exe'
      - '\magnify.exe'
      - '\narrator.exe'
      - '\displayswitch.exe'
      - '\atbroker.exe'
    OriginalFileName:
      - cmd.exe
      - powershell.exe
      - taskmgr.exe
  parent:
    ParentImage|endswith:
      - '\sethc.exe'
      - '\osk.exe'
      - '\magnify.exe'
      - '\narrator.exe'
      - '\utilman.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\whoami.exe'
      - '\net.exe'
  command:
    Image|endswith:
      - '\cmd.exe'
      - '\reg.exe'
      - '\powershell.exe'
    CommandLine|contains:
      - sethc.exe
      - utilman.exe
      - '\osk.exe'
    CommandLine|re|i: '\b(copy|debugger)\b|^\S*cmd\.exe"?\s+(sethc|utilman)'
  condition: replaced or parent or command
falsepositives:
  - A password recovery trick used by an administrator
level: high
narrative: '{User} ran {Image} in connection with an accessibility program: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows\System32\sethc.exe'
      OriginalFileName: Cmd.Exe
      CommandLine: sethc.exe 211
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows\System32\sethc.exe'
      OriginalFileName: sethc.exe
      CommandLine: sethc.exe 211
