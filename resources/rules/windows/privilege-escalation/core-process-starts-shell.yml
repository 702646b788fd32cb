title: Core Windows process started a shell
id: '7b488293-13e5-4352-a88e-98d65f44eaa6'
status: experimental
description: LSASS, Winlogon and the session manager start no shells. One appears under them through a spoofed parent, injected code or an exploit.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1134.004
  - attack.t1055
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\lsass.exe'
      - '\winlogon.exe'
      - '\wininit.exe'
      - '\csrss.exe'
      - '\smss.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\whoami.exe'
      - '\net.exe'
  filter_setup:
    CommandLine|contains: '\Setup\Scripts\'
  condition: selection and not filter_setup
falsepositives:
  - Windows set-up commands
level: high
narrative: '{ParentImage} started {Image} as {User}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\lsass.exe'
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\winlogon.exe'
      CommandLine: userinit
      Image: 'C:\Windows\System32\userinit.exe'
