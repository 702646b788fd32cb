title: Program started through a DCOM application
id: b7cd95ae-c5ec-459a-b16c-59e09e0ab65e
status: experimental
description: The console and the HTML application host can be started and told to run a command over DCOM.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.003
logsource:
  product: windows
  category: process_creation
detection:
  console:
    ParentImage|endswith: '\mmc.exe'
    ParentCommandLine|contains: '-Embedding'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\rundll32.exe'
      - '\regsvr32.exe'
      - '\certutil.exe'
      - '\bitsadmin.exe'
  hta:
    Image|endswith: '\mshta.exe'
    CommandLine|contains: '-Embedding'
  condition: console or hta
falsepositives:
  - Local automation of the management console
level: high
narrative: A COM client caused {Image} to start as {User}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\mmc.exe'
      ParentCommandLine: mmc.exe -Embedding
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\mmc.exe'
      ParentCommandLine: mmc.exe services.msc
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
