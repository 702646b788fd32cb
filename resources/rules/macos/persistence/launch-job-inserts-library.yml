title: Launch job that forces a library into its program
id: '08077073-cb77-5c9e-867f-2b6aa7cb09c3'
status: experimental
description: The library runs with the rights and privacy permissions of the program.
author: Probative
tags:
  - attack.persistence
  - attack.t1574.006
logsource:
  product: macos
  service: launchd
detection:
  selection:
    InsertedLibraries: '?*'
  condition: selection
falsepositives:
  - A debugging aid
level: medium
narrative: 'The launch job {Label} loads {InsertedLibraries}.'
examples:
  match:
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Applications/Sync.app/Contents/MacOS/sync
      InsertedLibraries: /Users/Shared/a.dylib
  no_match:
    - Artifact: launchd_job
      Label: com.example.sync
      Domain: user
      Image: /Applications/Sync.app/Contents/MacOS/sync
