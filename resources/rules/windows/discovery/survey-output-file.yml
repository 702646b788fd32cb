title: BloodHound output on disk
id: '3817375b-d548-4c58-be57-8c514867466f'
status: experimental
description: The collector saves its map of the domain under this name.
author: Probative
tags:
  - attack.discovery
  - attack.t1087.002
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith: _BloodHound.zip
  condition: selection
falsepositives:
  - An authorised audit of the domain
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\20240304101500_BloodHound.zip'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\bloodhound-puppies.zip'
