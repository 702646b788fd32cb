title: Thread injected into LSASS
id: '81550362-4b5d-46b8-8b52-68402fad6256'
status: experimental
description: Hash dumpers run their code inside LSASS by starting a thread there.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
  - attack.t1055
logsource:
  product: windows
  category: create_remote_thread
detection:
  selection:
    TargetImage|endswith: '\lsass.exe'
  filter_installed:
    SourceImage|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
      - ':\ProgramData\Microsoft\Windows Defender\'
      - ':\Windows\System32\csrss.exe'
      - ':\Windows\System32\wininit.exe'
  condition: selection and not filter_installed
falsepositives:
  - Security products that hook LSASS
level: high
narrative: '{SourceImage} started a thread in LSASS.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Users\dana\a.exe'
      TargetImage: 'C:\Windows\System32\lsass.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Windows\System32\csrss.exe'
      TargetImage: 'C:\Windows\System32\lsass.exe'
