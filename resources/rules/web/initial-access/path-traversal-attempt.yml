title: Path traversal attempted
id: '74ccae58-73d3-5b10-b52d-3c9db665f6f2'
status: experimental
description: A request climbs out of the web root towards a system file. A log shows the attempt, not whether it worked.
author: Probative
tags:
  - attack.initial-access
  - attack.t1190
logsource:
  category: webserver
detection:
  selection:
    Decoded|re|i:
      - '(\.\.[/\\]+){2,}.*(etc/(passwd|shadow)|win\.ini|proc/self|bin/sh|web\.config)'
      - '=(php|expect)://'
  condition: selection
falsepositives:
  - Scanning, which every public site sees
level: low
narrative: '{ClientAddress} asked for a file outside the site, and got status {Status}: {Decoded}.'
examples:
  match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: GET
      Stem: /get
      Decoded: '/get?f=../../../etc/passwd'
      Status: '404'
  no_match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: GET
      Stem: /docs/../img/a.png
      Decoded: /docs/../img/a.png
      Status: '404'
