title: 'LSASS dump or stolen ticket in the $MFT'
id: ac32c0dd-d44e-59ba-9954-510d61af6e97
status: experimental
description: The name is that of a memory dump of LSASS outside the crash folders, or of an exported Kerberos ticket.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: probative
  category: mft
detection:
  selection:
    Name:
      - 'lsass*.dmp'
      - lsass.dump
      - lsass.zip
      - '*.kirbi'
      - mimilsa.log
      - kiwissp.log
  filter_crash:
    Path|contains:
      - '\CrashDumps\'
      - '\Microsoft\Windows\WER\'
      - '\PCHealth\'
      - '<unknown folder '
  condition: selection and not filter_crash
falsepositives:
  - A dump taken for Microsoft support
level: high
narrative: 'The {Source} shows the file {Path}, named as a dump of credentials.'
examples:
  match:
    - Artifact: mft
      Path: 'C:\Windows\Temp\lsass.dmp'
      Name: lsass.dmp
      IsDirectory: 'false'
  no_match:
    - Artifact: mft
      Path: 'C:\Windows\System32\config\systemprofile\AppData\Local\CrashDumps\lsass.exe.700.dmp'
      Name: lsass.exe.700.dmp
      IsDirectory: 'false'
    - Artifact: mft
      Path: 'C:\<unknown folder 9-1>\lsass.exe.700.dmp'
      Name: lsass.exe.700.dmp
      IsDirectory: 'false'
