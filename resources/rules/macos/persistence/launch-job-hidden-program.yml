title: Launch job that runs a hidden program
id: c3a88c78-0e3f-550c-a308-44f2458d7954
status: experimental
description: The program is in a hidden folder, or has a hidden name.
author: Probative
tags:
  - attack.persistence
  - attack.t1543.001
  - attack.t1564.001
logsource:
  product: macos
  service: launchd
detection:
  selection:
    Image|contains: /.
  filter_tools:
    Image|contains:
      - /.local/bin/
      - /.cargo/bin/
      - /.nix-profile/
      - /.nvm/
  condition: selection and not filter_tools
falsepositives:
  - Developer tools installed in a home folder
level: medium
narrative: 'The launch job {Label} runs {Image}.'
examples:
  match:
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Users/dana/.cache/agent
  no_match:
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Applications/Sync.app/Contents/MacOS/sync
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Users/dana/.cargo/bin/watch
