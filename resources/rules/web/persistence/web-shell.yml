title: Web shell
id: '8c05bb3f-ceb1-5378-a385-dfb72a55b9f6'
status: experimental
description: A server script runs whatever command or code a request gives it.
author: Probative
tags:
  - attack.persistence
  - attack.t1505.003
logsource:
  category: web_script
detection:
  selection:
    Signals|contains:
      - request_to_command
      - request_to_code
      - request_names_function
  condition: selection
falsepositives:
  - A penetration test
level: high
narrative: '{File} runs what a request gives it, at line {Line}: {Code}.'
examples:
  match:
    - Artifact: web_script
      File: var/www/html/a.php
      Line: '1'
      Code: the line that shows it
      Signals: request_to_command
  no_match:
    - Artifact: web_script
      File: var/www/html/a.php
      Line: '1'
      Code: the line that shows it
      Signals: packed_code
