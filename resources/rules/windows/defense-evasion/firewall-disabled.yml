title: Firewall turned off from a command line
id: '5fbff146-3720-4609-bf12-3513ba0ccfa5'
status: experimental
description: All inbound traffic is then allowed.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1686.003
logsource:
  product: windows
  category: process_creation
detection:
  netsh:
    Image|endswith: '\netsh.exe'
    CommandLine|contains: firewall
    CommandLine|re|i: 'state\s+off|opmode\s+(mode=)?disable'
  cmdlet:
    CommandLine|contains|all:
      - Set-NetFirewallProfile
      - 'False'
  condition: netsh or cmdlet
falsepositives:
  - Troubleshooting
level: medium
narrative: '{User} turned the firewall off: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: netsh advfirewall set allprofiles state off
      Image: 'C:\Windows\System32\netsh.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: netsh advfirewall set allprofiles state on
      Image: 'C:\Windows\System32\netsh.exe'
