title: SAM or SECURITY hive outside the configuration folder
id: c4c28a10-0805-564c-96b7-a8a7395ce133
status: experimental
description: A copy of these hives holds the local password hashes. Collection tools keep the config folder in their output, and are left out.
author: Probative
tags:
  - attack.credential-access
  - attack.t1003.002
logsource:
  product: probative
  category: file
detection:
  selection:
    Name:
      - SAM
      - SECURITY
      - sam.bak
      - sam.dmp
  place:
    File|re|i: '^(\\(te?mp|programdata|perflogs|windows\\temp|users\\public(\\[^\\]+)?|users\\[^\\]+(\\desktop|\\documents|\\downloads|\\appdata\\local\\temp)?))?\\(sam|security|sam\.bak|sam\.dmp)$'
  condition: selection and place
falsepositives:
  - An administrator or responder saving the registry
level: medium
narrative: 'The {Source} shows the file {Path}, named as a copy of a hive that holds password hashes.'
examples:
  match:
    - Artifact: usn
      Path: 'C:\Windows\Temp\sam'
      Name: sam
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: ARCHIVE
    - Artifact: mft
      Path: 'C:\SAM'
      Name: SAM
      IsDirectory: 'false'
  no_match:
    - Artifact: mft
      Path: 'C:\Windows\System32\config\SAM'
      Name: SAM
      IsDirectory: 'false'
    - Artifact: usn
      Path: 'C:\Users\dana\Desktop\out\C\Windows\System32\config\SAM'
      Name: SAM
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: ARCHIVE
    - Artifact: usn
      Path: 'C:\Users\dana\Documents\Security'
      Name: Security
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: DIRECTORY
    - Artifact: usn
      Path: 'C:\<unknown folder 39-1>\SAM'
      Name: SAM
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: ARCHIVE
