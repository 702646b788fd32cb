title: Browser password store read by another program
id: '7e71b441-0cda-41e1-92e4-a18a1a391a08'
status: experimental
description: Saved passwords and cookies are read by something other than the browser.
author: Probative
tags:
  - attack.credential-access
  - attack.t1555.003
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4663
    ObjectName|endswith:
      - '\Login Data'
      - '\logins.json'
      - '\key3.db'
      - '\key4.db'
      - '\Network\Cookies'
  filter_owner:
    ProcessName|endswith:
      - '\chrome.exe'
      - '\msedge.exe'
      - '\firefox.exe'
      - '\opera.exe'
      - '\brave.exe'
      - '\vivaldi.exe'
      - '\MsMpEng.exe'
      - '\SearchProtocolHost.exe'
  condition: selection and not filter_owner
falsepositives:
  - Backup or profile migration software
level: medium
narrative: '{ProcessName} accessed {ObjectName} as {SubjectUserName}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4663
      SubjectUserName: dana
      ProcessName: 'C:\Users\dana\a.exe'
      ObjectName: 'C:\Users\dana\AppData\Local\Google\Chrome\User Data\Default\Login Data'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4663
      SubjectUserName: dana
      ProcessName: 'C:\Program Files\Google\Chrome\Application\chrome.exe'
      ObjectName: 'C:\Users\dana\AppData\Local\Google\Chrome\User Data\Default\Login Data'
