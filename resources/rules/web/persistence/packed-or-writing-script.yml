title: Server script that runs packed code or writes any file
id: eaf99ddc-284a-5b14-8aea-29bdf3eef4fd
status: experimental
description: Web shells are often packed, and their droppers write a file whose name and content the request gives.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1505.003
  - attack.t1027
logsource:
  category: web_script
detection:
  selection:
    Signals|contains:
      - packed_code
      - request_writes_file
  filter:
    Signals|contains:
      - request_to_
      - request_names_
  condition: selection and not filter
falsepositives:
  - Commercial code that is packed to protect its licence
level: medium
narrative: '{File} has a mark of a web shell at line {Line}: {Code}.'
examples:
  match:
    - Artifact: web_script
      File: var/www/html/a.php
      Line: '1'
      Code: the line that shows it
      Signals: packed_code
  no_match:
    - Artifact: web_script
      File: var/www/html/a.php
      Line: '1'
      Code: the line that shows it
      Signals: request_to_code packed_code
