title: Known token theft tool started
id: a184ba60-bb23-4d37-8691-1abb60ccb079
status: experimental
description: The name is that of a public exploit that turns the impersonation privilege into SYSTEM.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134.001
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\juicypotato.exe'
        - '\juicypotatong.exe'
        - '\rottenpotato.exe'
        - '\roguepotato.exe'
        - '\sweetpotato.exe'
        - '\godpotato.exe'
        - '\godpotato-net4.exe'
        - '\efspotato.exe'
        - '\badpotato.exe'
        - '\printspoofer.exe'
        - '\printspoofer32.exe'
        - '\printspoofer64.exe'
        - '\roguewinrm.exe'
        - '\incognito.exe'
    - OriginalFileName:
        - juicypotato.exe
        - juicypotatong.exe
        - rottenpotato.exe
        - roguepotato.exe
        - sweetpotato.exe
        - godpotato.exe
        - godpotato-net4.exe
        - efspotato.exe
        - badpotato.exe
        - printspoofer.exe
        - printspoofer32.exe
        - printspoofer64.exe
        - roguewinrm.exe
        - incognito.exe
  condition: program
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} started {Image}, which is named as a token theft tool.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Temp\PrintSpoofer64.exe -i -c cmd'
      Image: 'C:\Temp\PrintSpoofer64.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Games\potato.exe'
      Image: 'C:\Games\potato.exe'
