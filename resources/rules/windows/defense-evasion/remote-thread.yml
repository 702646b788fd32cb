title: Thread started in another process
id: '00faf584-c56d-4207-97bc-900cadea8a51'
status: experimental
description: The source is a script host or a user's program, or the thread begins in memory that no module backs.
author: Probative
tags:
  - attack.defense-evasion
  - attack.t1055
logsource:
  product: windows
  category: create_remote_thread
detection:
  source:
    - SourceImage|endswith:
        - '\cmd.exe'
        - '\powershell.exe'
        - '\pwsh.exe'
        - '\wscript.exe'
        - '\cscript.exe'
        - '\mshta.exe'
        - '\rundll32.exe'
        - '\regsvr32.exe'
        - '\winword.exe'
        - '\excel.exe'
    - SourceImage|contains:
        - '\Users\'
        - '\ProgramData\'
        - '\Windows\Temp\'
        - '\PerfLogs\'
        - '\Windows\Tasks\'
        - ':\Temp\'
        - ':\Tmp\'
  unbacked:
    StartModule:
      - ''
      - '-'
  filter_system:
    SourceImage|endswith: '\csrss.exe'
  filter_installed:
    SourceImage|contains:
      - ':\ProgramData\Microsoft\Windows Defender\'
      - '\VMware\'
  filter_control:
    StartFunction:
      - CtrlRoutine
      - DbgUiRemoteBreakin
  condition: (source or unbacked) and not 1 of filter_*
falsepositives:
  - Debuggers
  - Security and overlay software
level: medium
narrative: '{SourceImage} started a thread in {TargetImage}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Users\dana\a.exe'
      TargetImage: 'C:\Windows\explorer.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Windows\System32\csrss.exe'
      TargetImage: 'C:\Windows\explorer.exe'
