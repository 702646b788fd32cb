title: Service configured to run a command or staged file
id: d615ab0e-89ee-4c6f-ad41-33931b5d38be
status: experimental
description: The service's program or library is a shell command or lies in a writable folder.
author: Probative
tags:
  - attack.persistence
  - attack.execution
  - attack.t1543.003
  - attack.t1569.002
logsource:
  product: windows
  category: registry_set
detection:
  key:
    TargetObject|contains: '\Services\'
    TargetObject|endswith:
      - '\ImagePath'
      - '\ServiceDll'
  value:
    Details|contains:
      - '%COMSPEC%'
      - cmd.exe /c
      - cmd /c
      - cmd.exe /q
      - cmd /q
      - cmd.exe /k
      - powershell
      - mshta
      - '\\\\.\pipe\'
      - '\ADMIN$\'
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
      - '\AppData\'
  filter_vendor:
    Details|startswith:
      - '"C:\Program Files'
      - 'C:\Program Files'
  condition: key and value and not filter_vendor
falsepositives:
  - Portable hardware tools that load a driver from a temporary folder
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Services\Sync\ImagePath'
      Details: cmd.exe /c a.bat
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\System\CurrentControlSet\Services\Sync\ImagePath'
      Details: '%SystemRoot%\system32\svchost.exe -k netsvcs'
