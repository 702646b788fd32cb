title: Macro or add-in placed in an Office start-up location
id: '3e33ed8e-7375-4f98-b072-3f4feaa78d09'
status: experimental
description: Office loads these files each time it starts.
author: Probative
tags:
  - attack.persistence
  - attack.t1137
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\Word\STARTUP\\*.wll'
      - '\Excel\XLSTART\\*.xll'
      - '\Microsoft\AddIns\\*.xll'
      - '\Microsoft\Outlook\VbaProject.OTM'
  condition: selection
falsepositives:
  - Add-ins installed on purpose
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\AppData\Roaming\Microsoft\Word\STARTUP\a.wll'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\AppData\Roaming\Microsoft\Templates\Normal.dotm'
