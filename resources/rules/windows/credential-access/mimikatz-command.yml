title: Mimikatz command on a command line
id: a2afd715-9de4-48c9-8f97-bfefe946160f
status: experimental
description: The module::command syntax of Mimikatz gives the tool away whatever its file is called.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains:
      - 'sekurlsa::'
      - 'lsadump::'
      - kerberos::golden
      - kerberos::ptt
      - kerberos::list
      - privilege::debug
      - token::elevate
      - misc::memssp
      - misc::skeleton
      - dpapi::masterkey
      - vault::cred
      - crypto::certificates
      - Invoke-Mimikatz
  condition: selection
falsepositives:
  - An authorised penetration test
level: critical
narrative: '{User} ran a command line that holds a Mimikatz command: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: m.exe "sekurlsa::logonpasswords" exit
      Image: 'C:\Windows\System32\m.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell [Math]::Round(2.5)
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
