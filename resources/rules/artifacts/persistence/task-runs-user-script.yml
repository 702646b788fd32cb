title: Task definition gives a script host a file that users can write
id: a28408e1-304e-58c7-a49c-0cab08c5374e
status: experimental
description: A shell, script host or library loader is set to run something from a profile or staging folder.
author: Probative
tags:
  - attack.persistence
  - attack.t1053.005
  - attack.t1059
logsource:
  product: probative
  category: scheduled_task
detection:
  host:
    ProgramName:
      - powershell
      - powershell.exe
      - pwsh
      - pwsh.exe
      - wscript
      - wscript.exe
      - cscript
      - cscript.exe
      - mshta
      - mshta.exe
      - rundll32
      - rundll32.exe
      - regsvr32
      - regsvr32.exe
      - cmd
      - cmd.exe
  file:
    Command|re|i: '(\\(appdata|users\\public|te?mp|perflogs)\\|%(appdata|localappdata|te?mp|public)%)[^">]*\.(ps1|vbs|vbe|js|jse|wsf|hta|bat|cmd|dll)\b'
  file_at_top:
    Command|re|i: '\\programdata\\[^\\">]+\.(ps1|vbs|vbe|js|jse|wsf|hta|bat|cmd|dll)\b'
  condition: 'host and 1 of file*'
falsepositives:
  - A user's own automation
level: medium
narrative: 'The task {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: scheduled_task
      Name: '\Sync'
      Command: wscript.exe
      Arguments: '//B "C:\Users\dana\AppData\Roaming\s\a.vbs"'
    - Artifact: task_cache
      Name: '\Sync'
      Command: 'rundll32 C:\ProgramData\a.dll,Run'
  no_match:
    - Artifact: scheduled_task
      Name: '\Pca'
      Command: '%windir%\system32\rundll32.exe'
      Arguments: '%windir%\system32\PcaSvc.dll,Run'
