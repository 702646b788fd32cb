title: File with a system program's name in a user's folder
id: '06ad2fb9-c7a0-4247-9edd-d2b351e10f73'
status: experimental
description: Windows keeps no core program in a profile or temporary folder.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1036.005
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\svchost.exe'
      - '\lsass.exe'
      - '\csrss.exe'
      - '\smss.exe'
      - '\winlogon.exe'
      - '\wininit.exe'
      - '\spoolsv.exe'
  place:
    TargetFilename|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
  filter_image:
    TargetFilename|contains:
      - '\System32\'
      - '\SysWOW64\'
      - '\WinSxS\'
      - _microsoft-windows-
      - '\Malwarebytes'
  condition: selection and place and not filter_image
falsepositives:
  - Unpacked Windows images and updates
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\ProgramData\svchost.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\System32\svchost.exe'
