title: Office program started a shell or script host
id: '1b8a79e6-3795-4487-a35e-7f2b1a90413d'
status: experimental
description: Macros and document exploits hand over to a shell or a signed helper.
author: Probative
tags:
  - attack.execution
  - attack.initial-access
  - attack.t1204.002
  - attack.t1566.001
  - attack.t1059
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\winword.exe'
      - '\excel.exe'
      - '\powerpnt.exe'
      - '\mspub.exe'
      - '\visio.exe'
      - '\onenote.exe'
      - '\eqnedt32.exe'
      - '\msaccess.exe'
      - '\outlook.exe'
      - '\AcroRd32.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\regsvr32.exe'
      - '\certutil.exe'
      - '\bitsadmin.exe'
      - '\wmic.exe'
      - '\schtasks.exe'
      - '\msbuild.exe'
  condition: selection
falsepositives:
  - Business macros and add-ins that call a script
level: high
narrative: '{ParentImage} started {Image}: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Program Files\Microsoft Office\WINWORD.EXE'
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Program Files\Microsoft Office\WINWORD.EXE'
      CommandLine: splwow64 8192
      Image: 'C:\Windows\System32\splwow64.exe'
