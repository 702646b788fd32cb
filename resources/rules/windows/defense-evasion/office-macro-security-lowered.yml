title: Office macro security lowered
id: e00e36bd-70cc-41b5-801a-a1c9416a36f8
status: experimental
description: Macros run without a prompt, or code may rewrite macro projects.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1112
  - attack.t1685
logsource:
  product: windows
  category: registry_set
detection:
  selection:
    TargetObject|contains: '\Office\'
    TargetObject|endswith:
      - '\Security\AccessVBOM'
      - '\Security\VBAWarnings'
      - '\DisableAttachmentsInPV'
      - '\DisableInternetFilesInPV'
    Details: DWORD (0x00000001)
  condition: selection
falsepositives:
  - Developers of Office macros
level: medium
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Microsoft\Office\16.0\Word\Security\VBAWarnings'
      Details: DWORD (0x00000001)
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Microsoft\Office\16.0\Word\Security\VBAWarnings'
      Details: DWORD (0x00000002)
