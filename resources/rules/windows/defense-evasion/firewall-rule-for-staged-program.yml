title: Firewall rule added for a program in a staging folder
id: '31d8da5a-1d1f-4eb1-9fbe-b8c0bd48b41a'
status: experimental
description: The rule names a program in a temporary or public folder.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1686.003
logsource:
  product: windows
  service: firewall-as
detection:
  selection:
    EventID:
      - 2004
      - 2071
      - 2097
    Action: 3
    ApplicationPath|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
  condition: selection
falsepositives:
  - Installers that run from a temporary folder
level: medium
narrative: The firewall rule {RuleName} was added for {ApplicationPath}.
examples:
  match:
    - Channel: Microsoft-Windows-Windows Firewall With Advanced Security/Firewall
      EventID: 2004
      Action: 3
      RuleName: Sync
      ApplicationPath: 'C:\Users\Public\a.exe'
  no_match:
    - Channel: Microsoft-Windows-Windows Firewall With Advanced Security/Firewall
      EventID: 2004
      Action: 3
      RuleName: Sync
      ApplicationPath: 'C:\Program Files\Sync\a.exe'
