title: PowerShell code that runs shellcode
id: e0fd5eba-2ef9-4426-80e7-f497c13be032
status: experimental
description: The script allocates memory and starts a thread or delegate in it.
author: Probative
tags:
  - attack.execution
  - attack.defense-evasion
  - attack.t1059.001
  - attack.t1055
  - attack.t1106
logsource:
  product: windows
  category: ps_script
detection:
  allocate:
    ScriptBlockText|contains: VirtualAlloc
  run:
    ScriptBlockText|contains:
      - CreateThread
      - CreateRemoteThread
      - GetDelegateForFunctionPointer
  condition: allocate and run
falsepositives:
  - Security research tools
level: high
narrative: PowerShell recorded code that allocates memory and executes it.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: $p=$k::VirtualAlloc(0,4096,0x3000,0x40);$k::CreateThread(0,0,$p,0,0,0)
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: $k::GetDiskFreeSpaceEx('C:',[ref]$a,[ref]$b,[ref]$c)
