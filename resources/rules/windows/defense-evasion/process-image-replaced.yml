title: Process image replaced in memory
id: '0086227c-fbd4-4c4d-8045-8e6961895e34'
status: experimental
description: Sysmon saw a running image differ from its file, as in process hollowing.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1055.012
logsource:
  product: windows
  category: process_tampering
detection:
  selection:
    Type: Image is replaced
  filter_installed:
    Image|contains:
      - ':\Program Files\'
      - ':\Program Files (x86)\'
  condition: selection and not filter_installed
falsepositives:
  - Browsers and packed programs that update themselves
level: medium
narrative: 'The image of {Image} was tampered with: {Type}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 25
      Type: Image is replaced
      Image: 'C:\Windows\System32\svchost.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 25
      Type: Image is replaced
      Image: 'C:\Program Files\Mozilla Firefox\firefox.exe'
