title: COM class redirected to a user's file
id: '3bae10cd-7ac1-402a-be82-ed4b2d76b24a'
status: experimental
description: A per-user class registration overrides the machine's, and loads its library or scriptlet into trusted programs.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.015
logsource:
  product: windows
  category: registry_set
detection:
  server:
    TargetObject|contains:
      - '\CLSID\\*\InprocServer32\'
      - '\CLSID\\*\LocalServer32\'
    Details|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
      - '\Documents\'
      - '\Downloads\'
      - '\Desktop\'
      - '\AppData\Roaming\'
      - '\ProgramData\'
  scriptlet:
    TargetObject|contains: '\CLSID\'
    TargetObject|endswith: '\ScriptletURL\(Default)'
    Details: '*'
  filter_vendor:
    Details|contains:
      - ':\ProgramData\Microsoft\Windows Defender\'
      - '\Zoom\'
      - '\Dropbox\'
      - '\Microsoft\Teams'
      - '\Package Cache\'
  condition: (server or scriptlet) and not filter_vendor
falsepositives:
  - Applications installed per user
level: medium
narrative: The COM registration {TargetObject} was set to {Details}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Classes\CLSID\{11}\InprocServer32\(Default)'
      Details: 'C:\Users\dana\AppData\Roaming\a.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Classes\CLSID\{11}\InprocServer32\(Default)'
      Details: 'C:\Users\dana\AppData\Local\Microsoft\OneDrive\FileSyncShell64.dll'
