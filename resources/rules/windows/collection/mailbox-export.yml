title: PowerShell code that exports or forwards mail
id: daaea1a3-bc9e-4bc6-9472-7284321a7093
status: experimental
description: Whole mailboxes are written to a file, or forwarded to another address.
author: Probative
tags:
  - attack.collection
  - attack.t1114.002
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - New-MailboxExportRequest -
      - ' -ForwardingSmtpAddress '
  condition: selection
falsepositives:
  - Legal holds
  - Handling a leaver's mailbox
level: medium
narrative: PowerShell recorded code that exports or forwards a mailbox.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: 'New-MailboxExportRequest -Mailbox lee -FilePath \\fs1\x\lee.pst'
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-MailboxExportRequest
