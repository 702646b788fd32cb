title: Core event log file deleted
id: d1bd4b8e-1de6-5a85-b806-1a57f2d1b0c8
status: experimental
description: Deleting a log's file leaves no clearing event in it.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685.005
logsource:
  product: probative
  category: journal
detection:
  selection:
    Reasons|contains: FILE_DELETE
    Name:
      - Security.evtx
      - System.evtx
      - 'Microsoft-Windows-Sysmon%4Operational.evtx'
    File|startswith: '\Windows\System32\winevt\Logs\'
  condition: selection
falsepositives:
  - Repair of a damaged log
  - Preparing a system image
level: medium
narrative: 'The change journal shows that {Path} was deleted.'
examples:
  match:
    - Artifact: usn
      Path: 'C:\Windows\System32\winevt\Logs\Security.evtx'
      Name: Security.evtx
      Reasons: 'FILE_DELETE|CLOSE'
      Attributes: ARCHIVE
  no_match:
    - Artifact: usn
      Path: 'C:\Users\dana\Desktop\Security.evtx'
      Name: Security.evtx
      Reasons: 'FILE_DELETE|CLOSE'
      Attributes: ARCHIVE
