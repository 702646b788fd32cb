title: Default pipe of a credential theft tool
id: '2ba12670-c1ee-4d56-a95e-29bbc85826c2'
status: experimental
description: The name is a fixed default of fgdump, Windows Credentials Editor or Kekeo.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
logsource:
  product: windows
  service: sysmon
detection:
  selection:
    EventID:
      - 17
      - 18
    PipeName|startswith:
      - '\lsadump'
      - '\cachedump'
      - '\wceservicepipe'
      - '\kekeo_'
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: The pipe {PipeName} was used by {Image}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\WCEServicePipe'
      Image: 'C:\Users\dana\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 17
      PipeName: '\lsass'
      Image: 'C:\Users\dana\a.exe'
