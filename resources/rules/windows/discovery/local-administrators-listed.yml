title: Local administrators listed remotely or by a script
id: '28f83e56-f974-495c-8b8b-e71417b83270'
status: experimental
description: A user account read the group from another machine, or with net.exe or PowerShell.
author: Probative
tags:
  - attack.discovery
  - attack.t1069.001
  - attack.t1087.001
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4799
    TargetSid: S-1-5-32-544
    SubjectUserSid|startswith: S-1-5-21-
  caller:
    - CallerProcessName: '-'
    - CallerProcessName|endswith:
        - '\net1.exe'
        - '\powershell.exe'
  filter_machine:
    SubjectUserName|endswith: $
  condition: selection and caller and not filter_machine
falsepositives:
  - Inventory scanners
  - An administrator checking membership
level: medium
narrative: '{SubjectUserName} listed the members of {TargetUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4799
      SubjectUserName: dana
      SubjectUserSid: S-1-5-21-11-22-33-1104
      TargetUserName: Administrators
      TargetSid: S-1-5-32-544
      CallerProcessName: '-'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4799
      SubjectUserName: dana
      SubjectUserSid: S-1-5-21-11-22-33-1104
      TargetUserName: Administrators
      TargetSid: S-1-5-32-544
      CallerProcessName: 'C:\Windows\System32\mmc.exe'
