title: Printer port that points to a program file
id: '2fe26f49-1c70-4a8c-b549-332b815f8327'
status: experimental
description: The spooler writes a print job to the port as SYSTEM, so a port named as a library plants that library.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.t1068
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains: '\CurrentVersion\Ports\'
    TargetObject|endswith:
      - '.dll'
      - '.exe'
    Details: '*'
  condition: selection
falsepositives:
  - An authorised penetration test
level: high
narrative: The printer port {TargetObject} was registered.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Ports\C:\Windows\System32\a.dll'
      Details: (Empty)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Ports\C:\out\page.prn'
      Details: (Empty)
