title: Server script written to a web root
id: '6d508732-8a4d-4b34-ac27-6894ec10286a'
status: experimental
description: A script that appears in the default web root or an Exchange front-end folder may be a web shell.
author: Probative
tags:
  - attack.persistence
  - attack.t1505.003
logsource:
  product: windows
  category: file_event
detection:
  folder:
    TargetFilename|contains:
      - '\inetpub\wwwroot\'
      - '\xampp\htdocs\'
      - '\aspnet_client\'
      - '\HttpProxy\owa\auth\Current\themes\'
  type:
    TargetFilename|endswith:
      - '.aspx'
      - '.asp'
      - '.ashx'
      - '.asmx'
      - '.jsp'
      - '.php'
  filter_application:
    TargetFilename|contains:
      - '\wwwroot\\*\\*\'
      - '\htdocs\\*\'
  condition: folder and type and not filter_application
falsepositives:
  - Deploying or updating a web application
level: medium
narrative: The server script {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\inetpub\wwwroot\help.aspx'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\inetpub\wwwroot\help.png'
