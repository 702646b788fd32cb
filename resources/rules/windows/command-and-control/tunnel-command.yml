title: Tunnel or port forward started
id: '1f027f70-3b81-48eb-8f6a-2a2ddba7fb36'
status: experimental
description: The command forwards a port through SSH, netsh or a public tunnelling tool.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1572
  - attack.t1090
logsource:
  product: windows
  category: process_creation
detection:
  tool:
    - Image|endswith:
        - '\ngrok.exe'
        - '\chisel.exe'
        - '\frpc.exe'
        - '\ligolo.exe'
        - '\gost.exe'
        - '\revsocks.exe'
    - OriginalFileName:
        - ngrok.exe
        - chisel.exe
        - frpc.exe
        - ligolo.exe
        - gost.exe
        - revsocks.exe
  ssh:
    Image|endswith:
      - '\ssh.exe'
      - '\plink.exe'
    CommandLine|re|i: '\s-R\s*\S*\d+:|:3389\b'
  forward:
    Image|endswith: '\netsh.exe'
    CommandLine|contains:
      - ' v4tov'
      - ' connectp'
    CommandLine|re|i: '\sa(dd)?\s'
  cloud:
    Image|endswith: '\cloudflared.exe'
    CommandLine|contains: tunnel
  condition: tool or ssh or forward or cloud
falsepositives:
  - Developers exposing a test service
  - Port forwards for WSL or containers
level: medium
narrative: '{User} set up a tunnel: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: plink -R 4000:127.0.0.1:3389 a.example
      Image: 'C:\Windows\System32\plink.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: ssh dana@build1
      Image: 'C:\Windows\System32\ssh.exe'
