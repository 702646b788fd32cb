title: Known credential theft tool started
id: '327eeb6a-d2eb-418d-ba90-0a5777db7042'
status: experimental
description: The file name or the name compiled into the program is that of a public credential theft tool.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\mimikatz.exe'
        - '\lazagne.exe'
        - '\rubeus.exe'
        - '\safetykatz.exe'
        - '\sharpkatz.exe'
        - '\pwdump.exe'
        - '\pwdump7.exe'
        - '\gsecdump.exe'
        - '\fgdump.exe'
        - '\wce.exe'
        - '\nanodump.exe'
        - '\dumpert.exe'
        - '\outflank-dumpert.exe'
        - '\ppldump.exe'
        - '\kekeo.exe'
        - '\sharpdpapi.exe'
        - '\secretsdump.exe'
        - '\pypykatz.exe'
        - '\keefarce.exe'
    - OriginalFileName:
        - mimikatz.exe
        - lazagne.exe
        - rubeus.exe
        - safetykatz.exe
        - sharpkatz.exe
        - pwdump.exe
        - pwdump7.exe
        - gsecdump.exe
        - fgdump.exe
        - wce.exe
        - nanodump.exe
        - dumpert.exe
        - outflank-dumpert.exe
        - ppldump.exe
        - kekeo.exe
        - sharpdpapi.exe
        - secretsdump.exe
        - pypykatz.exe
        - keefarce.exe
  condition: program
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} started {Image}, which is named as a credential theft tool.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\u.exe'
      OriginalFileName: mimikatz.exe
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\u.exe'
      OriginalFileName: wcescomm.exe
