title: Logon shell, Userinit or Startup folder changed
id: '6fcf6d9d-3cb4-4dc0-b5bf-0f8b3c478745'
status: experimental
description: Windows runs whatever these values name at each logon.
author: Probative
tags:
  - attack.persistence
  - attack.t1547.004
  - attack.t1547.001
logsource:
  product: windows
  category: registry_set
detection:
  shell:
    TargetObject|endswith:
      - '\CurrentVersion\Winlogon\Shell'
      - '\CurrentVersion\Winlogon\Userinit'
      - '\CurrentVersion\Windows\Load'
    Details: '*'
  folder:
    TargetObject|endswith:
      - '\User Shell Folders\Startup'
      - '\User Shell Folders\Common Startup'
    Details: '*'
  filter_default:
    Details:
      - explorer.exe
      - '?:\Windows\system32\userinit.exe'
      - '?:\Windows\system32\userinit.exe,'
      - userinit.exe
      - userinit.exe,
      - (Empty)
      - ''
      - '*\Programs\Startup'
  filter_mapping:
    TargetObject|contains: '\IniFileMapping\'
  condition: (shell or folder) and not 1 of filter_*
falsepositives:
  - Kiosk shells
  - Virtual desktop agents
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\Shell'
      Details: 'explorer.exe, C:\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\Shell'
      Details: explorer.exe
