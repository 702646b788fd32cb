title: Elevated COM object started a program
id: d03ebcd5-30c6-40c9-9dc0-62d22012f199
status: experimental
description: The CMSTPLUA, CMLUAUTIL and colour management objects elevate without a prompt and run any command.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
  - attack.t1218.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith: '\dllhost.exe'
    ParentCommandLine|contains:
      - '3E5FC7F9-9A51-4367-9063-A120244FBEC7'
      - '3E000D72-A845-4CD9-BD83-80C07C3B881F'
      - D2E7041B-2927-42fb-8E9F-7CE93B6DC937
      - BD54C901-076B-434E-B6C7-17C531F4AB41
      - E9495B87-D950-4AB5-87A5-FF6D70BF3E90
  filter_crash:
    Image|endswith: '\WerFault.exe'
  condition: selection and not filter_crash
falsepositives:
  - Installing a Connection Manager VPN profile
level: high
narrative: An elevated COM server started {Image} as {User}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\dllhost.exe'
      ParentCommandLine: DllHost.exe /Processid:{3E5FC7F9-9A51-4367-9063-A120244FBEC7}
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\dllhost.exe'
      ParentCommandLine: DllHost.exe /Processid:{AB8902B4-09CA-4BB6-B78D-A8F59079A8D5}
      CommandLine: cmd
      Image: 'C:\Windows\System32\cmd.exe'
