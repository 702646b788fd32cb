title: Local administrators changed in the SAM
id: '70e07e51-5db5-497f-8160-b1d32e0d5c17'
status: experimental
description: Sysmon saw the record of group 544 rewritten, which shows a change of membership without account auditing.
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
    TargetObject|endswith: '\SAM\Domains\Builtin\Aliases\00000220\C'
    Image|endswith: '.exe'
  condition: selection
falsepositives:
  - An administrator granting or removing rights
  - Group Policy
level: medium
narrative: '{Image} rewrote the record of the local administrators group.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\System32\lsass.exe'
      TargetObject: 'HKLM\SAM\SAM\Domains\Builtin\Aliases\00000220\C'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      Image: 'C:\Windows\System32\lsass.exe'
      TargetObject: 'HKLM\SAM\SAM\Domains\Builtin\Aliases\00000221\C'
