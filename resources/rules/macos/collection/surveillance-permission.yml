title: Screen, keyboard or disk access granted to a program in an odd place
id: d1303182-1ff4-53da-b39a-f8ceffd67060
status: experimental
description: A program in a temporary, shared or hidden folder may watch the user.
author: Probative
tags:
  - attack.collection
  - attack.t1113
  - attack.t1056.001
logsource:
  product: macos
  service: tcc
detection:
  selection:
    Decision: allowed
    Service|endswith:
      - ScreenCapture
      - ListenEvent
      - Accessibility
      - SystemPolicyAllFiles
    Client|re: '^((/private)?/(tmp|var/tmp|dev/shm|run/shm)/|/Users/Shared/|/Users/.*/\.)'
  condition: selection
falsepositives:
  - Developer tools installed in a home folder
level: medium
narrative: '{Client} was allowed {Service}.'
examples:
  match:
    - Artifact: tcc
      Service: kTCCServiceScreenCapture
      Decision: allowed
      Client: /Users/Shared/helper
  no_match:
    - Artifact: tcc
      Service: kTCCServiceScreenCapture
      Decision: allowed
      Client: com.example.meet
