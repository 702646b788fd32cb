title: SQL injection attempted
id: '67e3e9ca-af9b-506e-99eb-25f9afce71ba'
status: experimental
description: A request holds SQL that tries to extend a query. A log shows the attempt, not whether it worked.
author: Probative
tags:
  - attack.initial-access
  - attack.t1190
logsource:
  category: webserver
detection:
  selection:
    Decoded|re|i:
      - 'union(\s|/\*.*?\*/)+(all\s+)?select\b'
      - '\x27\s*(or|and)\s+\x27?\w+\x27?\s*=\s*[\x27\w@]'
      - '\b(pg_sleep|benchmark|extractvalue|updatexml)\('
      - '\b(and|or|select)[\s(]+sleep\(\d'
      - 'waitfor\s+delay\s|xp_cmdshell|information_schema\.'
  condition: selection
falsepositives:
  - Scanning, which every public site sees
level: low
narrative: '{ClientAddress} sent SQL, and got status {Status}: {Decoded}.'
examples:
  match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: GET
      Stem: /a
      Decoded: '/a?id=1'' or 1=1--'
      Status: '404'
  no_match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: GET
      Stem: /search
      Decoded: '/search?q=credit union selection'
      Status: '404'
