title: Visit to an anonymous file sharing site
id: d6fbb410-56c7-5fb2-85e9-cef7d541afb9
status: experimental
description: These sites take uploads with no account. A visit does not show whether anything was sent.
author: Probative
tags:
  - attack.exfiltration
  - attack.t1567
logsource:
  product: probative
  category: browser_visit
detection:
  selection:
    Url|re|i: '^https?://([^/]+\.)?(transfer\.sh|temp\.sh|file\.io|gofile\.io|anonfiles\.com|ufile\.io|dropmefiles\.com|bashupload\.com|catbox\.moe|sendspace\.com|mega\.nz)(/|$)'
  condition: selection
falsepositives:
  - Exchanging large files with a partner
level: low
narrative: '{Browser} recorded a visit to {Url}.'
examples:
  match:
    - Artifact: browser_visit
      Browser: Edge
      Url: 'https://gofile.io/uploadFiles'
  no_match:
    - Artifact: browser_visit
      Browser: Edge
      Url: 'https://profile.io/'
    - Artifact: browser_visit
      Browser: Edge
      Url: 'https://a.example/?q=file.io/'
