title: Defender exclusion in the registry
id: '617cf219-f6a8-46de-b9c6-1991834ab85f'
status: experimental
description: Defender does not scan the path, extension or process that the value names.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains:
      - '\Windows Defender\Exclusions\Paths\'
      - '\Windows Defender\Exclusions\Extensions\'
      - '\Windows Defender\Exclusions\Processes\'
    Details: '*'
  condition: selection
falsepositives:
  - Exclusions for databases, build folders or backup software
level: medium
narrative: The antivirus exclusion {TargetObject} was written.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows Defender\Exclusions\Paths\C:\Data'
      Details: DWORD (0x00000000)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows Defender\Scan\ScheduleDay'
      Details: DWORD (0x00000000)
