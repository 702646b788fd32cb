title: Registry value used to bypass UAC
id: '75eae48b-34b8-4966-afbc-e06ddcf0ed76'
status: experimental
description: Programs that elevate without a prompt read these per-user values and run what they name.
author: Probative
tags:
  - attack.privilege-escalation
  - attack.defense-evasion
  - attack.t1548.002
logsource:
  product: windows
  category: registry_set
detection:
  user:
    TargetObject|startswith:
      - 'HKU\'
      - 'HKCU\'
      - 'HKEY_USERS\'
      - 'HKEY_CURRENT_USER\'
    Details: '*'
  value:
    - TargetObject|contains:
        - '\ms-settings\shell\open\command'
        - '\ms-settings\CurVer'
        - '\mscfile\shell\open\command'
        - '\exefile\shell\runas\command'
        - '\exefile\shell\open\command'
        - 'Classes\Folder\shell\open\command'
        - '\Launcher.SystemSettings\shell\open\command'
        - '\AppX82a6gwre4fdg3bt635tn5ctqjf8msdd2\shell\open\command\(Default)'
        - '\App Paths\control.exe'
    - TargetObject|endswith:
        - 'Environment\windir'
        - 'Environment\systemroot'
  filter_stock:
    Details:
      - '"%1" %*'
      - '?:\Windows'
      - '%SystemRoot%'
  condition: user and value and not filter_stock
falsepositives:
  - Rare per-user file manager replacements
level: high
narrative: '{TargetObject} was set to {Details}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Classes\ms-settings\shell\open\command\(Default)'
      Details: cmd.exe
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 13
      EventType: SetValue
      TargetObject: 'HKU\S-1-5-21-11-22-33-1104\Software\Classes\txtfile\shell\open\command\(Default)'
      Details: cmd.exe
