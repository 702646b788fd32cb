title: Web server started a shell
id: eb04f97c-ce8a-4fb6-ad6d-6d051e3acb3f
status: experimental
description: A web shell or an exploited application runs commands as the server process.
author: Probative
tags:
  - attack.initial-access
  - attack.persistence
  - attack.t1190
  - attack.t1505.003
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\w3wp.exe'
      - '\httpd.exe'
      - '\nginx.exe'
      - '\php-cgi.exe'
      - '\tomcat7.exe'
      - '\tomcat8.exe'
      - '\tomcat9.exe'
      - '\tomcat10.exe'
      - '\UMWorkerProcess.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\whoami.exe'
      - '\net.exe'
      - '\net1.exe'
      - '\certutil.exe'
      - '\bitsadmin.exe'
      - '\nltest.exe'
  condition: selection
falsepositives:
  - Web applications that call command-line tools
level: high
narrative: The web server {ParentImage} started {CommandLine} as {User}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\inetsrv\w3wp.exe'
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\inetsrv\w3wp.exe'
      CommandLine: csc /noconfig
      Image: 'C:\Windows\System32\csc.exe'
