title: Script host or proxy program connected to the internet
id: '68f726e9-a5c1-4c03-98b4-9d79dfa89b93'
status: experimental
description: These programs have no business of their own outside the network.
author: Probative
tags:
  - attack.command-and-control
  - attack.defense-evasion
  - attack.t1071
  - attack.t1218
logsource:
  product: windows
  category: network_connection
detection:
  selection:
    Initiated: 'true'
    Image|endswith:
      - '\mshta.exe'
      - '\regsvr32.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\certutil.exe'
      - '\wmic.exe'
      - '\msbuild.exe'
      - '\installutil.exe'
      - '\regasm.exe'
      - '\cmstp.exe'
      - '\notepad.exe'
      - '\eqnedt32.exe'
  filter_private:
    DestinationIp|cidr:
      - '10.0.0.0/8'
      - '172.16.0.0/12'
      - '192.168.0.0/16'
      - '127.0.0.0/8'
      - '169.254.0.0/16'
      - '100.64.0.0/10'
      - ::1/128
      - fe80::/10
      - fc00::/7
  condition: selection and not filter_private
falsepositives:
  - Scripts that call a web service
  - Certificate revocation checks
level: medium
narrative: '{Image} connected to {DestinationIp} on port {DestinationPort}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 3
      Initiated: 'true'
      Image: 'C:\Windows\System32\regsvr32.exe'
      DestinationIp: '203.0.113.5'
      DestinationPort: 443
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 3
      Initiated: 'true'
      Image: 'C:\Windows\System32\regsvr32.exe'
      DestinationIp: '10.1.1.9'
      DestinationPort: 443
