title: Seldom-used autostart points to a writable folder or script host
id: '53a709a0-5ba5-40f1-8d13-333ca98cc6a2'
status: experimental
description: Screen savers, Active Setup, netsh helpers, time providers and similar settings all start code without a Run key.
author: Probative
tags:
  - attack.persistence
  - attack.t1547
  - attack.t1546.002
  - attack.t1546.007
logsource:
  product: windows
  category: registry_set
detection:
  key:
    TargetObject|endswith:
      - '\Desktop\SCRNSAVE.EXE'
      - '\StubPath'
      - '\TimeProviders\\*\DllName'
      - '\Session Manager\BootExecute'
      - '\Command Processor\AutoRun'
      - '\Microsoft\NetSh\\*'
      - '\PendingGPOs\Path*'
      - '\Office test\Special\Perf\\*'
      - '\Environment\COR_PROFILER_PATH'
      - '\TelemetryController\\*\Command'
  value:
    Details|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
      - powershell
      - mshta
      - wscript
  filter_conda:
    Details|contains: '\condabin\'
  condition: key and value and not filter_conda
falsepositives:
  - Screen savers installed per user
level: medium
narrative: The autostart value {TargetObject} was set to {Details}.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Control Panel\Desktop\SCRNSAVE.EXE'
      Details: 'C:\ProgramData\a.scr'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Control Panel\Desktop\SCRNSAVE.EXE'
      Details: 'C:\Windows\System32\Mystify.scr'
