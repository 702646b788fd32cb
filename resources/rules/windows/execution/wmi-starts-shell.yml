title: Shell started through WMI
id: d048d224-ece8-4910-a9df-18517e8d0f6e
status: experimental
description: The WMI provider host is the parent of whatever Win32_Process.Create starts, locally or from another machine.
author: Probative
tags:
  - attack.execution
  - attack.t1047
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\WmiPrvSE.exe'
      - '\scrcons.exe'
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
  condition: selection
falsepositives:
  - Inventory and management agents
level: medium
narrative: 'WMI started {Image} as {User}: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wbem\WmiPrvSE.exe'
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\wbem\WmiPrvSE.exe'
      CommandLine: WerFault -u -p 812
      Image: 'C:\Windows\System32\WerFault.exe'
