title: Credential theft tool on disk
id: '80b8bbce-6080-4be3-9571-acbd5106badf'
status: experimental
description: The file has the name of a public credential theft tool.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\mimikatz.exe'
      - '\mimidrv.sys'
      - '\mimilib.dll'
      - '\Invoke-Mimikatz.ps1'
      - '\lazagne.exe'
      - '\rubeus.exe'
      - '\safetykatz.exe'
      - '\pwdump.exe'
      - '\pwdump7.exe'
      - '\gsecdump.exe'
      - '\wce.exe'
      - '\nanodump.x64.exe'
  condition: selection
falsepositives:
  - A security analyst's tool collection
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\Downloads\x64\mimikatz.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\Downloads\mimikatz-defence.pdf'
