title: Browser started a shell or script host
id: dac125d8-2fc1-461f-900d-7deb2f5975be
status: experimental
description: A browser exploit, or a download opened at once, shows as a shell under the browser.
author: Probative
tags:
  - attack.initial-access
  - attack.execution
  - attack.t1189
  - attack.t1203
logsource:
  product: windows
  category: process_creation
detection:
  selection:
    ParentImage|endswith:
      - '\iexplore.exe'
      - '\chrome.exe'
      - '\msedge.exe'
      - '\firefox.exe'
      - '\MicrosoftEdgeCP.exe'
    Image|endswith:
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\regsvr32.exe'
  filter_extension:
    CommandLine|contains:
      - chrome-extension://
      - nativeMessaging
      - '\Program Files'
  condition: selection and not filter_extension
falsepositives:
  - Browser extensions with a native helper
level: medium
narrative: '{ParentImage} started {Image}: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Program Files\Internet Explorer\iexplore.exe'
      CommandLine: cmd /c a.exe
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Program Files\Internet Explorer\iexplore.exe'
      CommandLine: cmd /d /c host.exe chrome-extension://abc/
      Image: 'C:\Windows\System32\cmd.exe'
