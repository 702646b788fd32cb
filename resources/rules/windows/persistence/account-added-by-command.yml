title: Account created or made an administrator from a command line
id: '38c58311-38e3-4304-b957-c9bab24ea643'
status: experimental
description: net.exe or PowerShell adds a user, or adds one to an administrative group. A command line gives the group's name only.
author: Probative
tags:
  - attack.persistence
  - attack.t1136.001
  - attack.t1098
logsource:
  product: windows
  category: process_creation
detection:
  net:
    Image|endswith:
      - '\net.exe'
      - '\net1.exe'
    CommandLine|contains: /add
    CommandLine|re|i: '\suser\s|group\s+"?(admin|domain admins|enterprise admins|remote desktop)'
  cmdlet:
    CommandLine|contains:
      - New-LocalUser
      - Add-LocalGroupMember
  condition: net or cmdlet
falsepositives:
  - Help desk and provisioning scripts
level: medium
narrative: '{User} ran an account command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: net user backup Secret1 /add
      Image: 'C:\Windows\System32\net.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: net localgroup administrators
      Image: 'C:\Windows\System32\net.exe'
