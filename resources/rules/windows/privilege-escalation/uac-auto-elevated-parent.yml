title: Self-elevating Windows program started a shell
id: '93a53af9-0e89-4faa-8994-491744269160'
status: experimental
description: These programs elevate without a prompt and have no reason to start a shell or a user's file.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
logsource:
  product: windows
  category: process_creation
detection:
  parent:
    ParentImage|endswith:
      - '\fodhelper.exe'
      - '\computerdefaults.exe'
      - '\eventvwr.exe'
      - '\sdclt.exe'
      - '\wsreset.exe'
      - '\slui.exe'
      - '\changepk.exe'
      - '\CompMgmtLauncher.exe'
      - '\sysprep.exe'
      - '\cliconfg.exe'
      - '\migwiz.exe'
      - '\mcx2prov.exe'
      - '\pkgmgr.exe'
      - '\dccw.exe'
      - '\consent.exe'
      - '\winsat.exe'
      - '\SystemPropertiesAdvanced.exe'
      - '\iscsicpl.exe'
      - '\msconfig.exe'
  child:
    - Image|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
        - '\regsvr32.exe'
    - Image|contains:
        - '\Users\'
        - '\ProgramData\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\Windows\Tasks\'
        - ':\Temp\'
        - ':\Tmp\'
  filter_servicing:
    Image|endswith: '\DismHost.exe'
  filter_tools:
    ParentImage|endswith:
      - '\msconfig.exe'
      - '\sysprep.exe'
    CommandLine|contains:
      - '\Setup\Scripts\'
      - ' /k '
  condition: parent and child and not 1 of filter_*
falsepositives:
  - A console snap-in or set-up step that calls a script
level: high
narrative: '{ParentImage} started {Image} as {User}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\fodhelper.exe'
      CommandLine: cmd /c whoami
      Image: 'C:\Windows\System32\cmd.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 1
      User: 'CORP\dana'
      ParentImage: 'C:\Windows\System32\eventvwr.exe'
      CommandLine: mmc eventvwr.msc
      Image: 'C:\Windows\System32\mmc.exe'
