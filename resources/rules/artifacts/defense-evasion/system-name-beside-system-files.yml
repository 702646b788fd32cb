title: File with a system program's name near the system folder
id: c9f85b03-1c2b-5d4a-ad9b-c46f64d413ac
status: experimental
description: A core process's name one folder above or below System32 looks right in a list of paths.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1036.005
logsource:
  product: probative
  category: file
detection:
  selection:
    Name:
      - svchost.exe
      - lsass.exe
      - csrss.exe
      - smss.exe
      - winlogon.exe
      - wininit.exe
      - spoolsv.exe
      - taskhostw.exe
      - taskhost.exe
      - lsm.exe
      - services.exe
    File|re|i: '^\\windows\\((system32|syswow64)\\[^\\]+\\|system\\|fonts\\|help\\|debug\\)?[^\\]+$'
  filter_cache:
    File|contains: '\dllcache\'
  condition: selection and not filter_cache
falsepositives:
  - A copy left by a repair
level: medium
narrative: 'The {Source} shows the file {Path}. Windows does not keep that program there.'
examples:
  match:
    - Artifact: mft
      Path: 'C:\Windows\System32\drivers\lsass.exe'
      Name: lsass.exe
      IsDirectory: 'false'
    - Artifact: usn
      Path: 'C:\Windows\csrss.exe'
      Name: csrss.exe
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: ARCHIVE
  no_match:
    - Artifact: mft
      Path: 'C:\Windows\System32\lsass.exe'
      Name: lsass.exe
      IsDirectory: 'false'
    - Artifact: mft
      Path: 'C:\Windows\System32\dllcache\lsass.exe'
      Name: lsass.exe
      IsDirectory: 'false'
    - Artifact: mft
      Path: 'C:\Windows\WinSxS\amd64_x\lsass.exe'
      Name: lsass.exe
      IsDirectory: 'false'
