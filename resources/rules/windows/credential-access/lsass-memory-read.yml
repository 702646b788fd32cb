title: LSASS opened with the right to read its memory
id: '4052bf23-c558-4f1c-b3cb-e6637ad1f8d5'
status: experimental
description: LSASS holds the credentials of everyone logged on. The caller used an access mask of dumping tools, a dump library or unbacked code.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: process_access
detection:
  target:
    TargetImage|endswith: '\lsass.exe'
  access:
    GrantedAccess:
      - '0x1010'
      - '0x1038'
      - '0x1438'
      - '0x143a'
      - '0x1418'
      - '0x1fffff'
      - '0x1f0fff'
      - '0x1f1fff'
      - '0x1f3fff'
      - '0x1410'
      - '0x410'
      - '0x1452'
  dumping:
    CallTrace|contains:
      - '\dbghelp.dll'
      - '\dbgcore.dll'
      - '\comsvcs.dll'
  unbacked:
    CallTrace|contains: UNKNOWN(
  borrowed:
    SourceImage|endswith:
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\rundll32.exe'
      - '\regsvr32.exe'
      - '\mshta.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\cmd.exe'
      - '\notepad.exe'
  windows:
    SourceImage|contains: ':\Windows\'
  temp:
    SourceImage|contains: ':\Windows\Temp\'
  query:
    GrantedAccess:
      - '0x1410'
      - '0x410'
  monitor:
    SourceImage|endswith:
      - '\Procmon.exe'
      - '\Procmon64.exe'
      - '\procexp.exe'
      - '\procexp64.exe'
  dotnet_listing:
    GrantedAccess:
      - '0x1f0fff'
      - '0x1f3fff'
    CallTrace|contains: '\System.ni.dll'
  vendor:
    SourceImage|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
      - ':\ProgramData\Microsoft\Windows Defender\'
  condition: target and access and (dumping or (not (query or monitor or dotnet_listing or vendor) and (unbacked or borrowed or temp or not windows)))
falsepositives:
  - Security products installed outside Program Files
  - A memory dump requested by vendor support
level: high
narrative: '{SourceImage} opened LSASS with access {GrantedAccess}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 10
      SourceImage: 'C:\Users\dana\Desktop\m.exe'
      TargetImage: 'C:\Windows\System32\lsass.exe'
      GrantedAccess: '0x1010'
      CallTrace: 'C:\Windows\System32\ntdll.dll+9d4c4'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 10
      SourceImage: 'C:\Windows\System32\csrss.exe'
      TargetImage: 'C:\Windows\System32\lsass.exe'
      GrantedAccess: '0x1fffff'
      CallTrace: 'C:\Windows\System32\ntdll.dll+9d4c4'
