title: Account record written around LSASS
id: '03fc91e4-29b0-433c-9915-e84e24e16fd2'
status: experimental
description: Only LSASS writes the SAM. Editing an account's F value gives it another account's RID and rights.
author: Probative
tags:
  - attack.persistence
  - attack.privilege-escalation
  - attack.t1098
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains: '\SAM\Domains\Account\Users\'
    TargetObject|endswith:
      - '\F'
      - '\V'
    Image|endswith: '.exe'
  filter_lsass:
    Image|endswith: '\lsass.exe'
  condition: selection and not filter_lsass
falsepositives:
  - Offline password reset and imaging tools
level: high
narrative: '{Image} wrote {TargetObject}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\regedit.exe'
      TargetObject: 'HKLM\SAM\SAM\Domains\Account\Users\000001F5\F'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\System32\lsass.exe'
      TargetObject: 'HKLM\SAM\SAM\Domains\Account\Users\000001F5\F'
