title: Explorer's record of user activity deleted
id: a47a9eb5-cce6-40a7-8314-2266dd04065f
status: experimental
description: The key lists commands typed, documents opened or programs started.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1070
logsource:
  product: windows
  category: registry_event
detection:
  selection:
    EventType: DeleteKey
    TargetObject|endswith:
      - '\Explorer\RunMRU'
      - '\Explorer\RecentDocs'
      - '\Explorer\UserAssist'
      - '\Explorer\TypedPaths'
      - '\Terminal Server Client\Servers'
  filter_explorer:
    Image|endswith: '\explorer.exe'
  condition: selection and not filter_explorer
falsepositives:
  - Privacy cleaners
level: medium
narrative: '{Image} deleted {TargetObject}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 12
      EventType: DeleteKey
      Image: 'C:\Windows\System32\reg.exe'
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\Explorer\RunMRU'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 12
      EventType: DeleteKey
      Image: 'C:\Windows\explorer.exe'
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\SOFTWARE\Microsoft\Windows\CurrentVersion\Explorer\RunMRU'
