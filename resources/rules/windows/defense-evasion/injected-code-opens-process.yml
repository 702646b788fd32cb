title: Process opened for writing by code outside any module
id: '6ae26218-5c64-4039-b384-3e4d1b0690b7'
status: experimental
description: The call came from memory that no file backs, and asked for the right to change the other process.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1055
logsource:
  product: windows
  category: process_access
detection:
  selection:
    GrantedAccess:
      - '0x1fffff'
      - '0x1f3fff'
      - '0x1f1fff'
      - '0x1f0fff'
      - '0x143a'
      - '0x147a'
    CallTrace|contains: UNKNOWN(
  filter_creation:
    CallTrace|contains:
      - '\System.ni.dll'
      - '\clr.dll'
      - '\mscorlib'
      - '\System.Management.Automation'
  filter_installed:
    SourceImage|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
      - ':\ProgramData\Microsoft\Windows Defender\'
  filter_kernel:
    CallTrace|contains: UNKNOWN(FFFF
  condition: selection and not 1 of filter_*
falsepositives:
  - '.NET and other just-in-time compiled programs that manage processes'
level: medium
narrative: '{SourceImage} opened {TargetImage} with access {GrantedAccess} from unbacked memory.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 10
      SourceImage: 'C:\Users\dana\a.exe'
      TargetImage: 'C:\Windows\explorer.exe'
      GrantedAccess: '0x1fffff'
      CallTrace: 'C:\Windows\System32\ntdll.dll+9d4c4|UNKNOWN(0000020A11F30000)'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 10
      SourceImage: 'C:\Users\dana\a.exe'
      TargetImage: 'C:\Windows\explorer.exe'
      GrantedAccess: '0x1fffff'
      CallTrace: 'C:\Windows\System32\ntdll.dll+9d4c4|C:\Windows\System32\KERNELBASE.dll+2bcfe'
