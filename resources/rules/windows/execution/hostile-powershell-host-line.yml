title: PowerShell engine started with a hostile command line
id: '386d8e66-7202-4a4d-94a4-b51c3034aa7a'
status: experimental
description: The classic log keeps the command line even with no auditing. It shows a hidden encoded command, a download cradle or an attack function.
author: Probative
tags:
  - attack.execution
  - attack.t1059.001
logsource:
  product: windows
  service: powershell-classic
detection:
  selection:
    EventID: 400
  encoded:
    Data|contains:
      - ' -w hidden'
      - ' -w 1 '
      - ' -windowstyle hidden'
      - ' -win hidden'
    Data|re|i: '\s-(e|ec|en|enc\w*)\s+[a-z0-9+/]{20}'
  cradle:
    Data|contains:
      - DownloadString
      - DownloadData
      - Invoke-WebRequest
      - Invoke-RestMethod
      - 'iwr '
      - 'irm '
      - Net.WebClient
      - FromBase64String
    Data|re|i: '\b(iex|invoke-expression)\b|gzipstream'
  known:
    Data|contains:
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
      - Invoke-Mimikatz
  condition: selection and (encoded or cradle or known)
falsepositives:
  - Management agents and one-line installers
level: medium
narrative: The PowerShell engine started with an encoded, downloading or known hostile command.
examples:
  match:
    - Channel: Windows PowerShell
      Provider_Name: PowerShell
      EventID: 400
      Data: "Available\nNone\nHostApplication=powershell -w hidden -enc dwBoAG8AYQBtAGkAIAAvAGEAbABsAA=="
  no_match:
    - Channel: Windows PowerShell
      Provider_Name: PowerShell
      EventID: 400
      Data: "Available\nNone\nHostApplication=powershell -w hidden -File sync.ps1"
