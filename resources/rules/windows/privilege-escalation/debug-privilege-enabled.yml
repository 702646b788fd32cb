title: Debug privilege enabled by a user's program
id: '4d2f2ab2-2da2-49c2-be1b-d976f4dee09b'
status: experimental
description: The privilege opens any process, and is the first step of token theft and credential dumping.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4703
    EnabledPrivilegeList|contains: SeDebugPrivilege
    ProcessName|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
  filter_defender:
    ProcessName|contains: ':\ProgramData\Microsoft\Windows Defender\'
  condition: selection and not filter_defender
falsepositives:
  - Debuggers and Sysinternals tools run from a user's folder
level: medium
narrative: '{ProcessName} enabled the debug privilege as {SubjectUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4703
      SubjectUserName: dana
      EnabledPrivilegeList: SeDebugPrivilege
      ProcessName: 'C:\Users\dana\a.exe'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4703
      SubjectUserName: dana
      EnabledPrivilegeList: SeDebugPrivilege
      ProcessName: 'C:\Windows\System32\Taskmgr.exe'
