title: System program's name recorded outside the system folders
id: af99bf7d-10c4-5069-b95e-01d43cc97ca8
status: experimental
description: Amcache or Shimcache lists a file with a core process's name in another folder. Neither proves that it ran.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1036.005
logsource:
  product: probative
  category: program_trace
detection:
  selection:
    ProgramName:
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
    Shows: was present
    Program|startswith: '\'
  filter_system:
    Program|re|i: '\\(windows|winnt)\\(system32|syswow64)(\\dllcache)?\\[^\\]+$'
  filter_servicing:
    Program|contains:
      - '\WinSxS\'
      - '_microsoft-windows-'
      - '\Windows\SoftwareDistribution\'
      - '\Windows\servicing\'
      - '\$NtServicePackUninstall$\'
      - '\ServicePackFiles\'
      - '\Malwarebytes'
  filter_installed:
    Program|startswith: '\Program Files'
  condition: 'selection and not 1 of filter_*'
falsepositives:
  - Files copied out of a Windows image for repair or study
level: medium
narrative: '{Source} shows that {Path} {Shows}. Windows does not keep that program there.'
examples:
  match:
    - Artifact: amcache
      Kind: file
      Path: 'c:\users\dana\appdata\roaming\lsass.exe'
    - Artifact: shimcache
      Path: 'SYSVOL\ProgramData\svchost.exe'
  no_match:
    - Artifact: shimcache
      Path: '\??\C:\Windows\system32\lsass.exe'
    - Artifact: shimcache
      Path: 'D:\Windows.old\Windows\System32\smss.exe'
