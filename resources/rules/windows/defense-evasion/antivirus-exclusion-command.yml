title: Antivirus exclusion added from a command line
id: ebb1aff9-79f7-40a9-bea9-dfb6ee8628fd
status: experimental
description: The command tells an antivirus product to ignore a path, extension or process.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1685
logsource:
  product: windows
  category: process_creation
detection:
  cmdlet:
    CommandLine|contains|all:
      - '-MpPreference'
      - ' -Exclusion'
    CommandLine|contains:
      - Add-Mp
      - Set-Mp
  registry:
    Image|endswith: '\reg.exe'
    CommandLine|contains|all: ' add '
    CommandLine|contains:
      - Defender
      - McAfee
      - Symantec
      - TrendMicro
      - Sophos
      - Kaspersky
      - '\ESET\'
    CommandLine|re|i: 'exclu[sd]|\\exceptions'
  condition: cmdlet or registry
falsepositives:
  - Installers and developers excluding their own folders
level: medium
narrative: '{User} ran a command that adds an antivirus exclusion: {CommandLine}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'powershell Add-MpPreference -ExclusionPath C:\Data'
      Image: 'C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\cmd.exe'
      CommandLine: 'reg query "HKLM\SOFTWARE\Microsoft\Windows Defender\Exclusions"'
      Image: 'C:\Windows\System32\reg.exe'
