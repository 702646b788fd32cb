title: Copy of a credential store in a staging folder
id: '2601338c-52e2-4573-b31b-f1637ebd9473'
status: experimental
description: A file named as the SAM or SECURITY hive, or as the directory database, lies where Windows does not keep it.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.002
  - attack.t1003.003
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '\sam.hiv'
      - '\sam.hive'
      - '\sam.save'
      - '\security.hiv'
      - '\security.hive'
      - '\security.save'
      - '\ntds.dit'
  place:
    TargetFilename|contains:
      - '\Users\'
      - '\ProgramData\'
      - '\Windows\Temp\'
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - ':\Temp\'
      - ':\Tmp\'
  condition: selection and place
falsepositives:
  - A backup or forensic collection staged on the host
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\Public\sam.save'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Windows\NTDS\ntds.dit'
