title: Active Directory database copied
id: '4257729c-25a0-41ef-a1e5-c1be44a75f20'
status: experimental
description: The directory database holds the password hash of every account in the domain.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.003
logsource:
  product: windows
  category: process_creation
detection:
  media:
    Image|endswith: '\ntdsutil.exe'
    CommandLine|re|i: '\bifm\b|\bcr\w* f'
  copy:
    CommandLine|contains: ntds.dit
    CommandLine|re|i: '\b(copy|xcopy|robocopy|esentutl|cp)\b|ShadowCopy'
  condition: media or copy
falsepositives:
  - Preparing media to install a new domain controller
level: high
narrative: '{User} ran a command that copies the directory database: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'ntdsutil "ac i ntds" ifm "create full c:\t" q q'
      Image: 'C:\Windows\System32\ntdsutil.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: ntdsutil "roles" "connections"
      Image: 'C:\Windows\System32\ntdsutil.exe'
