title: Program named to look like a document
id: c36035dd-815a-4eb9-9875-6f3b1bab1a30
status: experimental
description: A document extension stands before the real, executable one.
author: Probative
tags:
  - attack.initial-access
  - attack.defense-evasion
  - attack.t1566.001
  - attack.t1036.007
logsource:
  product: windows
  category: file_event
detection:
  selection:
    TargetFilename|endswith:
      - '.pdf.exe'
      - '.doc.exe'
      - '.docx.exe'
      - '.xls.exe'
      - '.xlsx.exe'
      - '.jpg.exe'
      - '.txt.exe'
      - '.pdf.scr'
      - '.doc.scr'
      - '.jpg.scr'
      - '.pdf.vbs'
      - '.pdf.hta'
      - '.doc.vbs'
      - '.txt.vbs'
      - '.docx.js'
  condition: selection
falsepositives:
  - A self-extracting archive named after its content
level: medium
narrative: The file {TargetFilename} was created.
examples:
  match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\Downloads\invoice.pdf.exe'
  no_match:
    - Channel: Microsoft-Windows-Sysmon/Operational
      Provider_Name: Microsoft-Windows-Sysmon
      EventID: 11
      TargetFilename: 'C:\Users\dana\Downloads\invoice.pdf'
