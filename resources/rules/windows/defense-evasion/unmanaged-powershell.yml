title: PowerShell engine loaded by an unexpected program
id: '009d4f3d-c6a1-40e3-9990-12851b99e3d4'
status: experimental
description: Implants host the engine themselves so that no powershell.exe appears.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1059.001
  - attack.t1055
logsource:
  product: windows
  category: image_load
detection:
  selection:
    ImageLoaded|endswith:
      - '\System.Management.Automation.dll'
      - '\System.Management.Automation.ni.dll'
  filter_hosts:
    Image|endswith:
      - '\powershell.exe'
      - '\powershell_ise.exe'
      - '\pwsh.exe'
      - '\wsmprovhost.exe'
      - '\sdiagnhost.exe'
      - '\mscorsvw.exe'
      - '\ServerManager.exe'
      - '\dsac.exe'
      - '\mmc.exe'
      - '\CompatTelRunner.exe'
      - '\WmiPrvSE.exe'
      - '\w3wp.exe'
  filter_installed:
    Image|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: selection and not 1 of filter_*
falsepositives:
  - Management tools that embed PowerShell
level: medium
narrative: '{Image} loaded the PowerShell engine.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\notepad.exe'
      ImageLoaded: 'C:\Windows\assembly\System.Management.Automation.ni.dll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 7
      Image: 'C:\Windows\System32\wsmprovhost.exe'
      ImageLoaded: 'C:\Windows\assembly\System.Management.Automation.ni.dll'
