title: Service created or repointed from a command line
id: '9624bf6c-f1e8-4a68-a8be-e3b9b99c14a7'
status: experimental
description: sc.exe sets a service's program to a shell or to a file in a writable folder.
author: Probative
tags:
  - attack.persistence
  - attack.t1543.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\sc.exe'
    CommandLine|contains: binpath
    CommandLine|re|i: '\b(powershell|pwsh|mshta|wscript|cscript|certutil|bitsadmin)(\.exe)?("|\s|<|$)|\bregsvr32\b.*(scrobj|http)|\bcmd(\.exe)?"?\s+/[ckrq]|\\(Users|ProgramData|Temp|Tmp)\\'
  condition: selection
falsepositives:
  - Administrators' installation scripts
level: medium
narrative: '{User} set a service''s program: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'sc create a binPath= C:\Users\Public\a.exe'
      Image: 'C:\Windows\System32\sc.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'sc create a binPath= "C:\Program Files\A\a.exe"'
      Image: 'C:\Windows\System32\sc.exe'
