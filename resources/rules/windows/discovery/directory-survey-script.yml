title: PowerShell code that surveys the domain
id: '40dd943f-8468-4e63-b2d0-bcdc5b60eace'
status: experimental
description: The code names functions of PowerView or BloodHound.
author: Probative
tags:
  - attack.discovery
  - attack.t1087.002
  - attack.t1482
logsource:
  product: windows
  category: ps_script
detection:
  selection:
    ScriptBlockText|contains:
      - Invoke-BloodHound
      - Invoke-UserHunter
      - Invoke-ShareFinder
      - Find-LocalAdminAccess
      - Find-DomainShare
      - Get-NetDomainTrust
      - Get-DomainSPNTicket
      - Find-InterestingDomainAcl
      - Add-DomainObjectAcl
  condition: selection
falsepositives:
  - An authorised audit of the domain
level: high
narrative: PowerShell recorded code that names a PowerView or BloodHound function.
examples:
  match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Find-LocalAdminAccess -Verbose
  no_match:
    - Channel: Microsoft-Windows-PowerShell/Operational
      Provider_Name: Microsoft-Windows-PowerShell
      EventID: 4104
      ScriptBlockText: Get-ADComputer -Filter *
