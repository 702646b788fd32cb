title: File decoded with certutil
id: b92d5cce-c8a7-494d-8661-c7d6622ddb54
status: experimental
description: Certutil turns Base64 or hexadecimal text back into a program.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1140
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith: '\certutil.exe'
    - OriginalFileName: certutil.exe
  arguments:
    CommandLine|contains|windash: ' -decode'
  condition: program and arguments
falsepositives:
  - Converting certificates
level: medium
narrative: '{User} decoded a file: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: certutil -decode a.txt a.exe
      Image: 'C:\Windows\System32\certutil.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: certutil -hashfile a.exe SHA256
      Image: 'C:\Windows\System32\certutil.exe'
