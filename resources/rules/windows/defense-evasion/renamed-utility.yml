title: Windows utility run under another name
id: a15282b4-1501-4632-8081-2496b6d8475d
status: experimental
description: The name compiled into the program is that of a shell or proxy utility, but the file is called something else.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1036.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    OriginalFileName:
      - cmd.exe
      - powershell.exe
      - wscript.exe
      - cscript.exe
      - mshta.exe
      - rundll32.exe
      - regsvr32.exe
      - certutil.exe
      - bitsadmin.exe
      - wmic.exe
      - psexec.c
      - procdump
      - rclone.exe
      - adfind.exe
  filter_own_name:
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
      - '\wmic.exe'
      - '\psexec.exe'
      - '\psexec64.exe'
      - '\procdump.exe'
      - '\procdump64.exe'
      - '\rclone.exe'
      - '\adfind.exe'
  condition: selection and not filter_own_name
falsepositives:
  - Products that ship a renamed copy of a utility
level: medium
narrative: '{User} started {Image}, whose original name is {OriginalFileName}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Users\dana\u.exe'
      OriginalFileName: CertUtil.exe
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      Image: 'C:\Windows\System32\certutil.exe'
      OriginalFileName: CertUtil.exe
