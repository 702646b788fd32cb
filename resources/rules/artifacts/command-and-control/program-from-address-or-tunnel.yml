title: Program downloaded from a bare address or a tunnel service
id: '640c8064-f306-5fa0-b36e-80dc95f93b16'
status: experimental
description: Vendors publish software under their own names, not from a public IP address or a throw-away tunnel.
author: Probative
tags:
  - attack.command-and-control
  - attack.t1105
logsource:
  product: probative
  category: browser_download
detection:
  program:
    Path|endswith:
      - '.exe'
      - '.dll'
      - '.msi'
      - '.ps1'
      - '.bat'
  origin:
    Url|re|i: '^https?://(\d+\.\d+\.\d+\.\d+|[^/]+\.(ngrok\.io|ngrok-free\.app|trycloudflare\.com|loca\.lt))(:\d+)?/'
  filter_private:
    Url|re: '^https?://(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d'
  condition: program and origin and not filter_private
falsepositives:
  - A supplier's ad hoc file server
level: medium
narrative: '{Browser} recorded a download of {Url} to {Path}.'
examples:
  match:
    - Artifact: browser_download
      Browser: Edge
      Path: 'C:\Users\dana\Downloads\a.exe'
      Url: 'http://203.0.113.9:8000/a.exe'
  no_match:
    - Artifact: browser_download
      Browser: Edge
      Path: 'C:\Users\dana\Downloads\a.exe'
      Url: 'http://192.168.1.20/a.exe'
    - Artifact: browser_download
      Browser: Edge
      Path: 'C:\Users\dana\Downloads\a.exe'
      Url: 'https://a.example/1.2.3.4/a.exe'
