title: BITS job created by a command-line tool
id: '3aab5dca-a868-4548-a6fe-255f4267ded4'
status: experimental
description: Windows and browsers create BITS jobs themselves. This one came from bitsadmin or a script host.
author: Probative
tags:
  - attack.persistence
  - attack.defense-evasion
  - attack.t1197
logsource:
  product: windows
  service: bits-client
detection:
  selection:
    EventID: 3
    processPath|endswith:
      - '\bitsadmin.exe'
      - '\cmd.exe'
      - '\powershell.exe'
      - '\pwsh.exe'
      - '\wscript.exe'
      - '\cscript.exe'
      - '\mshta.exe'
      - '\desktopimgdownldr.exe'
  condition: selection
falsepositives:
  - Deployment scripts
level: medium
narrative: '{jobOwner} created the BITS job {jobTitle} with {processPath}.'
examples:
  match:
    - Channel: Microsoft-Windows-Bits-Client/Operational
      EventID: 3
      jobOwner: 'CORP\dana'
      jobTitle: j
      processPath: 'C:\Windows\System32\bitsadmin.exe'
  no_match:
    - Channel: Microsoft-Windows-Bits-Client/Operational
      EventID: 3
      jobOwner: 'CORP\dana'
      jobTitle: j
      processPath: 'C:\Windows\System32\svchost.exe'
