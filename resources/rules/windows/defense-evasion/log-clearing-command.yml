title: Command that clears a log or the change journal
id: '11b9eeeb-96cd-4833-b06f-61986723d4af'
status: experimental
description: Clearing removes the record of earlier activity.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.005
logsource:
  product: windows
  category: process_creation
detection:
  events:
    Image|endswith: '\wevtutil.exe'
    CommandLine|contains:
      - ' cl '
      - ' clear-log '
  cmdlet:
    CommandLine|contains:
      - Clear-EventLog
      - Remove-EventLog
  journal:
    Image|endswith: '\fsutil.exe'
    CommandLine|contains: deletejournal
  condition: events or cmdlet or journal
falsepositives:
  - Image preparation scripts
level: high
narrative: '{User} ran a command that erases a log: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: wevtutil cl Security
      Image: 'C:\Windows\System32\wevtutil.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: wevtutil qe Security /c:5
      Image: 'C:\Windows\System32\wevtutil.exe'
