title: Credential dumping command in PowerShell history
id: '144658fa-ae51-5614-a445-44e54945ffa2'
status: experimental
description: The history keeps what was typed at a prompt, including other programs' command lines. It does not say whether the command worked.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003
logsource:
  product: probative
  category: powershell_history
detection:
  module:
    Command|contains:
      - 'sekurlsa::'
      - 'lsadump::'
  dump:
    Command|re|i: 'comsvcs(\.dll)?"?[ ,]+(minidump|#24)|\s-ma\s+lsass|\breg(\.exe)?\s+save\s+"?hk(lm|ey_local_machine)\\(sam|security)\b'
  condition: module or dump
falsepositives:
  - An authorised penetration test
  - A responder collecting hives by hand
level: high
narrative: 'The PowerShell history of {User|a user} holds the command {Command}.'
examples:
  match:
    - Artifact: powershell_history
      User: dana
      Command: 'reg save HKLM\SAM C:\Temp\a'
  no_match:
    - Artifact: powershell_history
      User: dana
      Command: 'reg save HKLM\SOFTWARE\Vendor v.hiv'
