title: File named as a ransom note
id: b4129c6a-7d0f-47c2-a77e-027e3b24c727
status: experimental
description: The name tells the reader how to decrypt or recover their files.
author: Probative
tags:
  - attack.impact
  - attack.t1486
logsource:
  product: windows
  category: file_event
detection:
  name:
    TargetFilename|contains:
      - decrypt
      - recover
      - restore
      - ransom
  form:
    TargetFilename|re|i: '\\[^\\]*(how[ _-]?to[ _-]?(decrypt|(recover|restore)[ _-]?(your[ _-]?|my[ _-]?)?(files|data))|(decrypt|restore|recover)[ _-](my|your)[ _-]files|decrypt[ _-]instructions?)[^\\]*\.(txt|html?|hta)$'
  condition: name and form
falsepositives:
  - Documentation of encryption software
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Shares\HOW_TO_DECRYPT.txt'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Shares\how-to-restore-a-database.txt'
