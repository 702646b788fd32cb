title: Network scanner in a staging folder
id: '5dd1b662-7ef1-4558-9ff6-e212df58de37'
status: experimental
description: A public scanner of hosts or ports lies in a temporary or public folder.
author: Probative
tags:
  - attack.discovery
  - attack.t1046
  - attack.t1018
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\nmap.exe'
      - '\masscan.exe'
      - '\zmap.exe'
      - '\nbtscan.exe'
      - '\fscan.exe'
      - '\kscan.exe'
      - '\netscan.exe'
      - '\rustscan.exe'
      - '\naabu.exe'
      - '\advanced_ip_scanner.exe'
      - '\advanced_port_scanner.exe'
      - '\ipscan.exe'
  place:
    TargetFilename|contains:
      - '\Users\Public\'
      - '\AppData\Local\Temp\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\$Recycle.Bin\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - ':\Temp\'
      - ':\Tmp\'
  condition: selection and place
falsepositives:
  - Network administrators taking an inventory
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\Public\netscan.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Program Files (x86)\Nmap\nmap.exe'
