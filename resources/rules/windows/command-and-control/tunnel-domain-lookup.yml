title: Lookup of a tunnelling or Tor gateway domain
id: a6c5f4fb-020e-4f78-828d-7dcdade0f0d8
status: experimental
description: These services expose a private host, or hide a server.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1572
  - attack.t1102
logsource:
  product: windows
  category: dns_query
detection:
  selection:
    QueryName|endswith:
      - '.ngrok.io'
      - '.ngrok-free.app'
      - '.ngrok-agent.com'
      - '.trycloudflare.com'
      - '.serveo.net'
      - '.onion'
      - '.tor2web.org'
  condition: selection
falsepositives:
  - Developers exposing a test service
level: medium
narrative: '{Image} looked up {QueryName}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 22
      Image: 'C:\Users\dana\a.exe'
      QueryName: a.trycloudflare.com
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 22
      Image: 'C:\Users\dana\a.exe'
      QueryName: www.cloudflare.com
