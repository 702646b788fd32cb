title: Thread injected into a password manager
id: '4cbf019f-58f8-46d0-b0ad-95a5d3f4b2e2'
status: experimental
description: Code inside a password manager can read the unlocked vault.
author: Probative
tags:
  - attack.credential-access
  - attack.t1555.005
  - attack.t1055
logsource:
  product: windows
  category: create_remote_thread
detection:
  selection:
    TargetImage|endswith:
      - '\KeePass.exe'
      - '\KeePassXC.exe'
      - '\1Password.exe'
      - '\Bitwarden.exe'
  filter_system:
    SourceImage|endswith: '\csrss.exe'
  condition: selection and not filter_system
falsepositives:
  - Accessibility or security software that hooks every process
level: high
narrative: '{SourceImage} started a thread in {TargetImage}.'
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Users\dana\a.exe'
      TargetImage: 'C:\Program Files\KeePass\KeePass.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 8
      SourceImage: 'C:\Windows\System32\csrss.exe'
      TargetImage: 'C:\Program Files\KeePass\KeePass.exe'
