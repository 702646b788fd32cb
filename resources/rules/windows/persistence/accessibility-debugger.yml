title: Debugger attached to an accessibility program
id: '2658cdca-6d26-4821-942b-1e6e92258bbc'
status: experimental
description: The logon screen starts these programs as SYSTEM, so a debugger value gives a shell with no password.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1546.008
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith:
      - '\sethc.exe\Debugger'
      - '\utilman.exe\Debugger'
      - '\osk.exe\Debugger'
      - '\magnify.exe\Debugger'
      - '\narrator.exe\Debugger'
      - '\displayswitch.exe\Debugger'
      - '\atbroker.exe\Debugger'
    Details: '*'
  condition: selection
falsepositives:
  - A password recovery trick left by an administrator
level: high
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Image File Execution Options\utilman.exe\Debugger'
      Details: cmd.exe
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Image File Execution Options\utilman.exe\MitigationOptions'
      Details: cmd.exe
