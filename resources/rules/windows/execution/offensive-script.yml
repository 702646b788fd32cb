title: PowerShell code from an attack framework
id: '603d967e-ce75-4a60-b423-d2ba7314d5f1'
status: experimental
description: The code names a function of PowerSploit, Empire, Nishang or a similar public toolkit.
author: Probative
tags:
  - attack.execution
  - attack.t1059.001
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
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
  - Security scripts that list these names as indicators
level: high
narrative: PowerShell recorded code that names a function of a public attack framework.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Invoke-AllChecks | Out-File r.txt
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Invoke-Command fs1 { Get-Service }
