title: Another program set to start in place of a program or on its exit
id: '0fa3fb2f-4f29-572c-a89f-77d69df79554'
status: experimental
description: A Debugger value starts its program whenever the named one is started, and a MonitorProcess value whenever it ends. Accessibility programs have a rule of their own.
author: Probative
tags:
  - attack.persistence
  - attack.t1546.012
logsource:
  product: probative
  category: autostart
detection:
  selection:
    Location:
      - IFEO
      - SilentProcessExit
    ValueName:
      - Debugger
      - MonitorProcess
  filter_accessibility:
    Name:
      - sethc.exe
      - utilman.exe
      - osk.exe
      - magnify.exe
      - narrator.exe
      - displayswitch.exe
      - atbroker.exe
      - 'Your Image File Name Here*'
  filter_known:
    Command|contains:
      - vsjitdebugger
      - windbg
      - procexp
      - ProcessHacker
      - SystemInformer
      - 'notepad++'
      - systray.exe
      - taskkill.exe
  condition: 'selection and not 1 of filter_*'
falsepositives:
  - A developer debugging start-up
  - A replacement for Notepad or Task Manager
level: medium
narrative: 'The {Location} entry for {Name} is set to run {Command}.'
examples:
  match:
    - Artifact: autostart
      Location: IFEO
      Name: notepad.exe
      Command: 'C:\ProgramData\a.exe'
      ValueName: Debugger
  no_match:
    - Artifact: autostart
      Location: IFEO
      Name: taskmgr.exe
      Command: 'C:\Tools\procexp64.exe'
      ValueName: Debugger
