title: WMI consumer that runs a command or script
id: '665642f6-49a6-443a-b2cc-6b9311653101'
status: experimental
description: A permanent WMI subscription runs as SYSTEM whenever its trigger fires.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.003
logsource:
  product: windows
  category: wmi_event
detection:
  selection:
    EventID: 20
    Operation:
      - Created
      - Modified
  condition: selection
falsepositives:
  - Some hardware vendors' management agents
level: high
narrative: '{User} registered the WMI consumer {Name}, which runs {Destination}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 20
      Operation: Created
      User: 'CORP\dana'
      Name: Sync
      Destination: cmd /c a.bat
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 20
      Operation: Deleted
      User: 'CORP\dana'
      Name: Sync
      Destination: cmd /c a.bat
