title: Anonymous SMB access changed by hand
id: c302ed13-cf0d-41f1-ba9d-596a7e73eee1
status: experimental
description: Pipes and shares listed here can be opened over the network with no account.
author: Probative
tags:
  - attack.lateral-movement
  - attack.defense-evasion
  - attack.t1021.002
  - attack.t1112
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|endswith:
      - '\Parameters\NullSessionPipes'
      - '\Parameters\NullSessionShares'
    Image|endswith:
      - '\reg.exe'
      - '\regedit.exe'
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
  condition: selection
falsepositives:
  - Hardening scripts that empty the list
level: medium
narrative: '{Image} wrote {TargetObject}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\System32\reg.exe'
      TargetObject: 'HKLM\System\CurrentControlSet\Services\LanmanServer\Parameters\NullSessionPipes'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\System32\services.exe'
      TargetObject: 'HKLM\System\CurrentControlSet\Services\LanmanServer\Parameters\NullSessionPipes'
