title: Script or shortcut downloaded by a browser
id: '1cccaf67-8345-5de7-ad50-855898e61e28'
status: experimental
description: These types run code when opened and are seldom what a user meant to download.
author: Probative
tags:
  - attack.initial-access
  - attack.t1566.002
  - attack.t1189
logsource:
  product: probative
  category: browser_download
detection:
  selection:
    Path|endswith:
      - '.hta'
      - '.vbs'
      - '.vbe'
      - '.jse'
      - '.wsf'
      - '.scr'
      - '.pif'
      - '.lnk'
      - '.xll'
      - '.iqy'
  condition: selection
falsepositives:
  - An administrator fetching a script
level: medium
narrative: '{Browser} recorded a download of {Url} to {Path}.'
examples:
  match:
    - Artifact: browser_download
      Browser: Edge
      Path: 'C:\Users\dana\Downloads\update.hta'
      Url: 'https://a.example/update.hta'
  no_match:
    - Artifact: browser_download
      Browser: Edge
      Path: 'C:\Users\dana\Downloads\a.pdf'
      Url: 'https://a.example/a.pdf'
