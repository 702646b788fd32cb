title: Attack framework function on a command line
id: c0e7b6e8-6a22-45b0-8705-d8bf8075cdeb
status: experimental
description: The command line names a function of a public PowerShell attack toolkit.
author: Probative
tags:
  - attack.execution
  - attack.t1059.001
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    CommandLine|contains:
      - Invoke-Shellcode
      - Invoke-ReflectivePEInjection
      - Invoke-DllInjection
      - Invoke-PSInject
      - Invoke-TokenManipulation
      - Invoke-AllChecks
      - Invoke-SMBExec
      - Invoke-WMIExec
      - Invoke-Inveigh
      - Invoke-Kerberoast
      - Invoke-Empire
      - Invoke-PowerShellTcp
      - Invoke-BypassUAC
      - Invoke-Obfuscation
      - Get-GPPPassword
      - Get-Keystrokes
      - Invoke-DomainPasswordSpray
      - Invoke-Rubeus
      - powercat -
      - PowerSploit
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: '{User} ran a command that names a public attack function: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell Get-GPPPassword
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: powershell Get-GPO -All
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
