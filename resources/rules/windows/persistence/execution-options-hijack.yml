title: Program launch or exit redirected
id: '730901ea-9918-4a11-854b-ace3da3d0949'
status: experimental
description: A Debugger or MonitorProcess value starts another program whenever the named one starts or ends.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1546.012
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith:
      - '\Image File Execution Options\\*\Debugger'
      - '\SilentProcessExit\\*\MonitorProcess'
    Details: '*'
  filter_tools:
    Details|contains:
      - vsjitdebugger
      - '\procexp'
      - windbg
      - ntsd -d
  condition: selection and not filter_tools
falsepositives:
  - Developers' debuggers
  - Process Explorer replacing Task Manager
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\SilentProcessExit\notepad.exe\MonitorProcess'
      Details: 'C:\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Image File Execution Options\app.exe\Debugger'
      Details: vsjitdebugger.exe
