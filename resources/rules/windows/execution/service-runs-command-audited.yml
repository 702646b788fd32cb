title: Audited service installation that runs a shell command
id: '13c5a1f9-256c-4a9a-8cd0-de2f8de0031b'
status: experimental
description: The Security log shows a new service whose program is a command line or lies on an administrative share.
author: Probative
tags:
  - attack.execution
  - attack.persistence
  - attack.t1569.002
  - attack.t1543.003
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4697
    ServiceFileName|contains:
      - '%COMSPEC%'
      - cmd.exe /c
      - cmd /c
      - cmd.exe /q
      - cmd /q
      - cmd.exe /k
      - powershell
      - mshta
      - '\\\\.\pipe\'
      - '\ADMIN$\'
  filter_vendor:
    ServiceFileName|startswith:
      - '"C:\Program Files'
      - 'C:\Program Files'
  condition: selection and not filter_vendor
falsepositives:
  - Deployment scripts that wrap a command in a service
level: high
narrative: '{SubjectUserName} installed the service {ServiceName} to run {ServiceFileName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4697
      SubjectUserName: dana
      ServiceName: upd
      ServiceFileName: cmd.exe /c whoami
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4697
      SubjectUserName: dana
      ServiceName: upd
      ServiceFileName: 'C:\Windows\System32\svchost.exe -k netsvcs'
