title: Run key points to a script or a staging folder
id: f7f5ce8a-54a8-4bc8-a2bd-73250164d11a
status: experimental
description: The value starts a script host, or a program in a temporary or public folder, at each logon.
author: Probative
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: registry_set
detection:
  key:
    TargetObject|contains:
      - '\CurrentVersion\Run\'
      - '\CurrentVersion\RunOnce\'
      - '\CurrentVersion\RunOnceEx\'
      - '\Policies\Explorer\Run\'
      - '\CurrentVersion\RunServices\'
  value:
    - Details|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\$Recycle.Bin\'
        - '\Windows\Tasks\'
        - '\Windows\Debug\'
        - ':\Temp\'
        - ':\Tmp\'
        - '%TEMP%'
        - '%PUBLIC%'
    - Details|re|i: '\b(powershell|pwsh|mshta|wscript|cscript|certutil|bitsadmin)(\.exe)?("|\s|<|$)|\bregsvr32\b.*(scrobj|http)|\bcmd(\.exe)?"?\s+/[ckrq]|\.(vbs|js|hta|ps1|bat)("|\s|$)|\\(AppData\\(Roaming|Local)|ProgramData)\\[^\\]+\.(exe|dll)'
  filter_cleanup:
    TargetObject|contains: '\RunOnce\'
    Details|contains:
      - ' del /q '
      - ' rmdir /s /q '
      - DelNodeRunDLL32
  condition: key and value and not filter_cleanup
falsepositives:
  - Installers that finish their work after a restart
level: medium
narrative: The autostart value {TargetObject} was set to {Details}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\Run\Sync'
      Details: 'C:\Users\Public\s.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\Run\Sync'
      Details: '"C:\Users\dana\AppData\Local\Microsoft\OneDrive\OneDrive.exe" /background'
