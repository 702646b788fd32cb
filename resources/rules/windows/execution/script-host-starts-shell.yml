title: Script host or proxy program started a shell
id: '93cabde5-69be-45b1-b29c-080275e5066f'
status: experimental
description: Mshta, regsvr32, wmic and similar programs start a shell only when they run someone's script.
author: Probative
tags:
  - attack.execution
  - attack.t1059
  - attack.t1218
logsource:
  product: windows
  category: process_creation
detection:
  proxy:
    ParentImage|endswith:
      - '\mshta.exe'
      - '\regsvr32.exe'
      - '\hh.exe'
      - '\wuauclt.exe'
      - '\msxsl.exe'
      - '\cmstp.exe'
      - '\wmic.exe'
      - '\installutil.exe'
      - '\regasm.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\rundll32.exe'
      - '\schtasks.exe'
  script:
    ParentImage|endswith:
      - '\wscript.exe'
      - '\cscript.exe'
      - '\rundll32.exe'
    Image|endswith:
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\mshta.exe'
  condition: proxy or script
falsepositives:
  - In-house HTML applications and logon scripts
level: medium
narrative: '{ParentImage} started {Image}: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\mshta.exe'
      CommandLine: powershell -nop
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wscript.exe'
      CommandLine: 'net use p: \\fs1\p'
      Image: 'C:\Windows\System32\net.exe'
