title: Output of a download tool in a web server's error log
id: '944b38ab-eec5-5138-bd91-de7dca7952ab'
status: experimental
description: A command that the server runs writes its errors to this log, so the progress lines of wget or curl mean that the server ran one.
author: Probative
tags:
  - attack.execution
  - attack.command-and-control
  - attack.t1059.004
  - attack.t1105
logsource:
  category: web_error
detection:
  selection:
    Message|re:
      - '^--\d{4}-\d\d-\d\d \d\d:\d\d:\d\d--  \w+://'
      - '^ *% Total +% Received % Xferd'
  condition: selection
falsepositives:
  - An application that calls wget or curl itself
level: medium
narrative: 'The web server ran a download tool, which wrote: {Message}.'
examples:
  match:
    - Artifact: web_error
      Message: '--2024-05-06 10:00:00--  http://203.0.113.9/a'
  no_match:
    - Artifact: web_error
      Message: 'File does not exist: /var/www/wget'
