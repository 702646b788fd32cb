title: Scheduled task created to run a script, a staged file or as SYSTEM
id: c8e4721c-1f23-4f05-8a29-f7d35e6ddaa3
status: experimental
description: The command line of schtasks or at names an interpreter, a writable folder, an interval of minutes or the SYSTEM account.
author: Probative
tags:
  - attack.persistence
  - attack.execution
  - attack.t1053.005
logsource:
  product: windows
  category: process_creation
detection:
  create:
    Image|endswith: '\schtasks.exe'
    CommandLine|contains|windash: ' -create'
  action:
    - CommandLine|contains:
        - '\Users\Public\'
        - '\AppData\Local\Temp\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\$Recycle.Bin\'
        - '\Windows\Tasks\'
        - '\Windows\Debug\'
        - ':\Temp\'
        - ':\Tmp\'
        - '\AppData\'
        - /sc minute
        - /ru system
        - /ru "system
    - CommandLine|re|i: '\b(powershell|pwsh|mshta|wscript|cscript|certutil|bitsadmin)(\.exe)?("|\s|<|$)|\bregsvr32\b.*(scrobj|http)|\bcmd(\.exe)?"?\s+/[ckrq]|rundll32'
  legacy:
    Image|endswith: '\at.exe'
    CommandLine|re|i: '\s\d\d?:\d\d\s'
  filter_installed:
    CommandLine|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: ((create and action) or legacy) and not filter_installed
falsepositives:
  - Maintenance tasks set up by script
level: medium
narrative: '{User} created a scheduled task: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'schtasks /create /tn a /sc onlogon /tr C:\Users\Public\a.exe'
      Image: 'C:\Windows\System32\schtasks.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'schtasks /create /tn a /sc daily /tr "C:\Program Files\Contoso\a.exe"'
      Image: 'C:\Windows\System32\schtasks.exe'
