title: Network scanner started
id: '3e719f94-5c50-4d0c-aa3f-06bc7f8dacfc'
status: experimental
description: The program is a public scanner of hosts or ports.
author: Probative
tags:
  - attack.discovery
  - attack.t1046
  - attack.t1018
logsource:
  product: windows
  category: process_creation
detection:
  program:
    - Image|endswith:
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
    - OriginalFileName:
        - nmap.exe
        - masscan.exe
        - zmap.exe
        - nbtscan.exe
        - fscan.exe
        - kscan.exe
        - netscan.exe
        - rustscan.exe
        - naabu.exe
        - advanced_ip_scanner.exe
        - advanced_port_scanner.exe
        - ipscan.exe
  condition: program
falsepositives:
  - Network administrators taking an inventory
level: medium
narrative: '{User} ran a network scanner: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: nmap -sS 10.1.0.0/16
      Image: 'C:\Windows\System32\nmap.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'C:\Tools\winmap.exe'
      Image: 'C:\Tools\winmap.exe'
