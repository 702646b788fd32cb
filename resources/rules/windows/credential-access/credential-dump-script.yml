title: PowerShell code that dumps credentials
id: '4a7d3629-1117-48a8-88c9-ee53d26a5b83'
status: experimental
description: The code holds Mimikatz commands, a public dumping function, or a memory dump of LSASS.
author: Probative
tags:
  - attack.credential-access
  - attack.execution
  - attack.t1003.001
  - attack.t1059.001
logsource:
  product: windows
  category: ps_script
detection:
  known:
    ScriptBlockText|contains:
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
      - Invoke-PowerDump
      - Invoke-DCSync
      - Get-PassHashes
      - Invoke-NinjaCopy
  lsass:
    ScriptBlockText|contains: lsass
  dump:
    ScriptBlockText|contains:
      - MiniDump
      - procdump
  condition: known or (lsass and dump)
falsepositives:
  - An authorised penetration test
  - Security scripts that list these names as indicators
level: high
narrative: PowerShell recorded code for dumping credentials.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-Process lsass | Out-Minidump
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-Process lsass | Select-Object Handles
