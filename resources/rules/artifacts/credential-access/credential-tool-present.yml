title: Known credential theft tool was present
id: da356bb8-e1a1-54e5-9c05-20548ee617b3
status: experimental
description: Amcache or Shimcache lists a public credential theft tool, by its file name or the name compiled into it. Neither proves that it ran.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
logsource:
  product: probative
  category: program_trace
detection:
  by_name:
    ProgramName:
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
      - nanodump.x64.exe
      - dumpert.exe
      - outflank-dumpert.exe
      - ppldump.exe
      - kekeo.exe
      - sharpdpapi.exe
      - secretsdump.exe
      - pypykatz.exe
      - keefarce.exe
      - quarkspwdump.exe
  by_compiled_name:
    OriginalFileName:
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
      - nanodump.x64.exe
      - dumpert.exe
      - outflank-dumpert.exe
      - ppldump.exe
      - kekeo.exe
      - sharpdpapi.exe
      - secretsdump.exe
      - pypykatz.exe
      - keefarce.exe
      - quarkspwdump.exe
  present:
    Shows: was present
  condition: 'present and 1 of by_*'
falsepositives:
  - An authorised penetration test
  - A security team's own tool collection
level: medium
narrative: '{Source} shows that {Path} {Shows}; its name or compiled name is that of a credential theft tool.'
examples:
  match:
    - Artifact: amcache
      Kind: file
      Path: 'c:\users\dana\m.exe'
      OriginalFileName: mimikatz.exe
    - Artifact: shimcache
      Path: 'C:\Temp\rubeus.exe'
  no_match:
    - Artifact: amcache
      Kind: file
      Path: 'c:\users\dana\m.exe'
      OriginalFileName: make.exe
