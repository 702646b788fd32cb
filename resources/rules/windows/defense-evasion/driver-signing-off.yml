title: Started with test signing or kernel debugging
id: ca706c17-6b56-43cd-ae08-ec60d6e9593c
status: experimental
description: Windows will load drivers that Microsoft has not signed.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1553.006
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4826
  mode:
    - TestSigning: '%%1842'
    - KernelDebug: '%%1842'
    - DisableIntegrityChecks: '%%1842'
  condition: selection and mode
falsepositives:
  - A driver developer's machine
level: medium
narrative: The host started with test signing {TestSigning} and kernel debugging {KernelDebug}.
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4826
      TestSigning: '%%1842'
      KernelDebug: '%%1843'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4826
      TestSigning: '%%1843'
      KernelDebug: '%%1843'
