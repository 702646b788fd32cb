title: Printer spool folder pointed at the driver store
id: '037c91b5-42c5-402f-9296-e40e1a05de42'
status: experimental
description: The spooler then creates a writable folder from which it loads libraries as SYSTEM.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1068
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains: '\Print\Printers\'
    TargetObject|endswith: '\SpoolDirectory'
    Details|contains: '\spool\drivers\'
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Print\Printers\Office\SpoolDirectory'
      Details: 'C:\Windows\System32\spool\drivers\x64\4'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Print\Printers\Office\SpoolDirectory'
      Details: 'D:\Spool'
