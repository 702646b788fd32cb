title: Windows Installer ran a package from the web
id: '4628f30f-3655-45af-acca-6bbcb4e5bc75'
status: experimental
description: The package was fetched from a URL and not from disk.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1218.007
logsource:
  product: windows
  service: application
detection:
  selection:
    Provider_Name: MsiInstaller
    EventID: 1040
    Data|contains:
      - http://
      - https://
  condition: selection
falsepositives:
  - Software deployment from a web server
level: medium
narrative: Windows Installer began installing a package from a URL.
examples:
  match:
    - Channel: Application
      Provider_Name: MsiInstaller
      EventID: 1040
      Data: "http://a.example/a.msi\n812"
  no_match:
    - Channel: Application
      Provider_Name: MsiInstaller
      EventID: 1040
      Data: "C:\\Setup\\a.msi\n812"
