title: Password-protected archive created
id: d5d137e9-ed8b-4811-89a8-3c8076a54142
status: experimental
description: Data is packed and encrypted before it is taken away.
author: Probative
tags:
  - attack.collection
  - attack.t1560.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains: ' a '
    CommandLine|re|i: '\s-h?p\S'
  program:
    - Image|endswith:
        - '\rar.exe'
        - '\winrar.exe'
        - '\7z.exe'
        - '\7za.exe'
        - '\7zr.exe'
    - OriginalFileName:
        - rar.exe
        - winrar.exe
        - '7z.exe'
        - '7za.exe'
        - '7zr.exe'
  condition: selection and program
falsepositives:
  - Backup scripts
  - Sending files securely
level: medium
narrative: '{User} created a password-protected archive: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'rar a -hpSecret out.rar C:\Shares'
      Image: 'C:\Windows\System32\rar.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: '7z x -pSecret in.7z'
      Image: 'C:\Windows\System32\7z.exe'
