title: Script host ran a file from a download or temporary folder
id: '7e4afa2d-e420-4db9-8390-efa023efa03d'
status: experimental
description: Malicious attachments and droppers run VBScript or JScript from folders that anyone can write.
author: Probative
tags:
  - attack.execution
  - attack.t1059.005
  - attack.t1059.007
  - attack.t1204.002
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
        - '\wscript.exe'
        - '\cscript.exe'
    - OriginalFileName:
        - wscript.exe
        - cscript.exe
  arguments:
    CommandLine|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
      - '\Downloads\'
      - '\AppData\Roaming\'
      - '\INetCache\'
      - '\Temporary Internet Files\'
      - '//e:'
  condition: program and arguments
falsepositives:
  - Installers that unpack a script
level: medium
narrative: '{User} ran a script from a download or temporary folder: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'wscript C:\Users\dana\Downloads\invoice.js'
      Image: 'C:\Windows\System32\wscript.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cscript C:\Windows\System32\slmgr.vbs /dlv'
      Image: 'C:\Windows\System32\cscript.exe'
