title: Packet capture started
id: '762f1cb8-8a35-4c2f-8dce-3881f3f3d967'
status: experimental
description: Built-in tools can record traffic, and the credentials in it.
author: Probative
tags:
  - attack.credential-access
  - attack.discovery
  - attack.t1040
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    Image|endswith:
      - '\netsh.exe'
      - '\pktmon.exe'
    CommandLine|contains:
      - capture=yes
      - ' start --capture'
      - ' start --etw'
  condition: selection
falsepositives:
  - Network troubleshooting
level: low
narrative: '{User} started a packet capture: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: netsh trace start capture=yes
      Image: 'C:\Windows\System32\netsh.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: netsh trace show status
      Image: 'C:\Windows\System32\netsh.exe'
