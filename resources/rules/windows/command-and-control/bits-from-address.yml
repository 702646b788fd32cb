title: BITS transfer of a script, a system file or from a bare address
id: '69db4ada-1045-4f65-8e14-4d84f06d5073'
status: experimental
description: Updaters name their servers and fetch no scripts. A job that copies a local system file exists only to run its command.
author: Probative
tags:
  - attack.command-and-control
  - attack.defense-evasion
  - attack.t1105
  - attack.t1197
logsource:
  product: windows
  service: bits-client
detection:
  selection:
    EventID: 59
  source:
    url|re|i: '^https?://\d+\.\d+\.\d+\.\d+[:/]|^[a-z]:\\windows\\|\.(ps1|vbs|bat|hta)$'
  filter_internal:
    url|contains:
      - ://10.
      - ://192.168.
      - /filestreamingservice/
      - windowsupdate
      - /SMS_DP
      - '.gvt1.com'
  condition: selection and source and not filter_internal
falsepositives:
  - Content delivery caches addressed by number
level: medium
narrative: The BITS job {name} began transferring {url}.
examples:
  match:
    - Channel: Microsoft-Windows-Bits-Client/Operational
      EventID: 59
      name: j
      url: http://203.0.113.5/a.bin
  no_match:
    - Channel: Microsoft-Windows-Bits-Client/Operational
      EventID: 59
      name: j
      url: https://download.example.com/update.cab
