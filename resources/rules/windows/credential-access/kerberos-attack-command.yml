title: Kerberos attack on a command line
id: '3a41f6cd-8f77-4a64-9c7f-32e31ed45b93'
status: experimental
description: The arguments are those of public tools that roast, forge or inject tickets.
author: Probative
tags:
  - attack.credential-access
  - attack.t1558
  - attack.t1550.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains:
      - ' kerberoast'
      - ' asreproast'
      - ' asktgt /'
      - ' tgtdeleg'
      - ' ptt /ticket:'
      - ' s4u /'
      - ' /impersonateuser:'
      - Invoke-Kerberoast
      - GetUserSPNs
      - GetNPUsers
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} ran a Kerberos attack command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: r.exe asktgt /user:dana /rc4:00
      Image: 'C:\Windows\System32\r.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: klist get krbtgt
      Image: 'C:\Windows\System32\klist.exe'
