title: Unsigned library loaded in place of a trusted one
id: b1e341ec-5cdc-4b58-b4ba-9c5eb0c4d1d4
status: experimental
description: A library with the name of a Windows or Office one is loaded from a writable folder, or a service host loads an unsigned one from there.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1574.001
logsource:
  product: windows
  category: image_load
detection:
  selection:
    - Signed: 'false'
      ImageLoaded|contains:
        - '\Users\'
        - '\ProgramData\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\Windows\Tasks\'
        - ':\Temp\'
        - ':\Tmp\'
    - Signed: 'false'
      ImageLoaded|startswith: '\\\\'
  name:
    - ImageLoaded|endswith:
        - '\version.dll'
        - '\winmm.dll'
        - '\wtsapi32.dll'
        - '\dbghelp.dll'
        - '\cryptbase.dll'
        - '\uxtheme.dll'
        - '\dwmapi.dll'
        - '\userenv.dll'
        - '\secur32.dll'
        - '\winhttp.dll'
        - '\wininet.dll'
        - '\msi.dll'
        - '\mpsvc.dll'
        - '\mpclient.dll'
        - '\wwlib.dll'
        - '\jli.dll'
        - '\libvlc.dll'
        - '\goopdate.dll'
    - Image|endswith:
        - '\svchost.exe'
        - '\lsass.exe'
        - '\spoolsv.exe'
        - '\mmc.exe'
        - '\wuauclt.exe'
  condition: selection and name
falsepositives:
  - Portable programs and game modifications
level: medium
narrative: '{Image} loaded the unsigned library {ImageLoaded}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Users\dana\app.exe'
      ImageLoaded: 'C:\Users\dana\version.dll'
      Signed: 'false'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Users\dana\app.exe'
      ImageLoaded: 'C:\Windows\System32\version.dll'
      Signed: 'true'
