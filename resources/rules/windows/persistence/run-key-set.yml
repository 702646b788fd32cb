title: Run key set
id: e8429f52-ca6f-4fcb-883d-ede9df10967e
status: experimental
description: A program is registered to start at logon.
author: Probative
tags:
  - attack.persistence
  - attack.t1547.001
logsource:
  product: windows
  category: registry_set
detection:
  key:
    TargetObject|contains:
      - '\CurrentVersion\Run\'
      - '\CurrentVersion\RunOnce\'
      - '\CurrentVersion\RunOnceEx\'
      - '\Policies\Explorer\Run\'
      - '\CurrentVersion\RunServices\'
    Details: '*'
  condition: key
falsepositives:
  - Most software that starts at logon
level: low
narrative: The autostart value {TargetObject} was set to {Details}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\Run\Sync'
      Details: 'C:\Program Files\Sync\s.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\RunNotification\Sync'
      Details: 'C:\Program Files\Sync\s.exe'
