title: Creation time of a program changed by a script host or user's program
id: '060a5c36-e381-42f8-81ab-e95b741e87ae'
status: experimental
description: Moving a program's creation time hides it among older files.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070.006
logsource:
  product: windows
  category: file_change
detection:
  file:
    TargetFilename|endswith:
      - '.exe'
      - '.dll'
      - '.sys'
      - '.aspx'
      - '.ps1'
      - '.bat'
      - '.vbs'
  actor:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
        - '\rundll32.exe'
    - Image|contains:
        - '\Users\'
        - '\ProgramData\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\Windows\Tasks\'
        - ':\Temp\'
        - ':\Tmp\'
  filter_installer:
    Image|contains:
      - setup
      - install
      - update
      - '\7z'
      - '.tmp'
      - '\OneDrive'
      - '\Teams\'
  condition: file and actor and not filter_installer
falsepositives:
  - Installers and archivers that restore original times
level: medium
narrative: '{Image} changed the creation time of {TargetFilename} to {CreationUtcTime}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 2
      Image: 'C:\Users\dana\a.exe'
      TargetFilename: 'C:\Windows\System32\a.dll'
      CreationUtcTime: '2009-07-14 01:14:00.000'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 2
      Image: 'C:\Windows\System32\msiexec.exe'
      TargetFilename: 'C:\Windows\System32\a.dll'
      CreationUtcTime: '2009-07-14 01:14:00.000'
