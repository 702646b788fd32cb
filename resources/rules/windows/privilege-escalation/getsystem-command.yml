title: Echo into a named pipe
id: bc025639-7f83-4a57-84d7-02f3594ba933
status: experimental
description: Meterpreter and Cobalt Strike become SYSTEM by having a service write to their pipe.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1134.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith: '\cmd.exe'
    CommandLine|contains|all:
      - echo
      - '>'
      - '\\\\.\pipe\'
  filter_extension:
    CommandLine|contains: nativeMessaging
  condition: selection and not filter_extension
falsepositives:
  - Scripts that signal a service through a pipe
level: high
narrative: '{User} ran a command that writes to a named pipe: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cmd /c echo abcdef > \\.\pipe\abcdef'
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cmd /c echo ok > C:\logs\pipe.txt'
      Image: 'C:\Windows\System32\cmd.exe'
