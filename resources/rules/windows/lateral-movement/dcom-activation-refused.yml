title: Activation of a DCOM execution object refused
id: d4ce4cfe-2009-4e81-87e2-890b4679bd7d
status: experimental
description: Someone without the right tried to start MMC20.Application, ShellWindows or ShellBrowserWindow.
author: Probative
tags:
  - attack.lateral-movement
  - attack.t1021.003
logsource:
  product: windows
  service: system
detection:
  selection:
    EventID: 10016
    param4|contains:
      - '49B2791A-B1AE-4C90-9B8E-E860BA07F889'
      - '9BA05972-F6A8-11CF-A442-00A0C90A8F39'
      - C08AFD90-F2A1-11D1-8455-00A0C91F3880
  condition: selection
falsepositives:
  - Local scripts that automate Explorer without rights
level: medium
narrative: DCOM refused to activate the class {param4}.
examples:
  match:
    - Channel: System
      EventID: 10016
      Provider_Name: Microsoft-Windows-DistributedCOM
      param4: '{9BA05972-F6A8-11CF-A442-00A0C90A8F39}'
  no_match:
    - Channel: System
      EventID: 10016
      Provider_Name: Microsoft-Windows-DistributedCOM
      param4: '{D63B10C5-BB46-4990-A94F-E40B9D520160}'
