title: Launch job that borrows Apple's name
id: bb6e2241-62a7-5434-a5a3-a0f37653299a
status: experimental
description: Apple's own jobs are under /System. One elsewhere with Apple's prefix hides among them.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1543.001
  - attack.t1036.004
logsource:
  product: macos
  service: launchd
detection:
  selection:
    Label|startswith: com.apple.
    Domain:
      - user
      - local
  condition: selection
falsepositives:
  - A few Apple products install jobs in /Library
level: medium
narrative: 'The launch job {Label}, outside the system folder, runs {Image}.'
examples:
  match:
    - Artifact: launchd_job
      Label: com.apple.updates
      Domain: user
      Image: /Applications/Sync.app/Contents/MacOS/sync
  no_match:
    - Artifact: launchd_job
      Label: com.apple.Finder
      Domain: system
      Image: /Applications/Sync.app/Contents/MacOS/sync
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Applications/Sync.app/Contents/MacOS/sync
