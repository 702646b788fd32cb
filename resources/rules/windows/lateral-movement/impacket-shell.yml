title: Command output sent to an administrative share
id: '7a863802-a8a6-4a99-9871-848a7fab95f8'
status: experimental
description: Impacket's wmiexec, smbexec, dcomexec and atexec redirect output to a file that they fetch over SMB.
author: Probative
tags:
  - attack.lateral-movement
  - attack.execution
  - attack.t1021.002
  - attack.t1047
logsource:
  product: windows
  category: process_creation
detection:
  share:
    CommandLine|contains|all:
      - '2>&1'
      - '$\__'
    CommandLine|contains:
      - '\\\\127.0.0.1\'
      - '\\\\localhost\'
  task:
    CommandLine|contains|all:
      - '2>&1'
      - '\Temp\'
    CommandLine|re|i: 'cmd\.exe /C .* > \S+\\Temp\\[a-z]{8}\.tmp 2>&1'
  condition: share or task
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} ran a command in the form that Impacket uses: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cmd.exe /Q /c whoami 1> \\127.0.0.1\ADMIN$\__1700000000.1 2>&1'
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'cmd.exe /c build 1> \\fs1\logs\out.txt 2>&1'
      Image: 'C:\Windows\System32\cmd.exe'
