title: Archive in a staging folder
id: b50ba2a9-1114-51dd-84ba-d7f87f0b1358
status: experimental
description: Data is packed in a folder that nobody browses before it is sent away. Tools arrive the same way.
author: Probative
tags:
  - attack.collection
  - attack.t1560.001
  - attack.t1074.001
logsource:
  product: probative
  category: file
detection:
  archive:
    Name|endswith:
      - '.7z'
      - '.rar'
      - '.zip'
      - '.7z.001'
      - '.tar.gz'
      - '.tgz'
  in_folder:
    File|startswith:
      - '\PerfLogs\'
      - '\Windows\Tasks\'
      - '\Windows\Debug\'
      - '\Windows\Fonts\'
      - '\Windows\Help\'
      - '\Windows\Tracing\'
      - '\Windows\addins\'
      - '\Users\Public\Music\'
      - '\Users\Public\Videos\'
      - '\Users\Public\Libraries\'
  at_top:
    File|re|i: '^\\(users\\public|programdata|\$recycle\.bin|windows)\\[^\\]+$'
  condition: archive and (in_folder or at_top)
falsepositives:
  - Users passing files to each other through the Public folder
  - Performance logs packed for support
level: medium
narrative: 'The {Source} shows the file {Path}, an archive in a folder where none is usually kept.'
examples:
  match:
    - Artifact: usn
      Path: 'C:\ProgramData\1.rar'
      Name: '1.rar'
      Reasons: 'FILE_CREATE|CLOSE'
      Attributes: ARCHIVE
    - Artifact: mft
      Path: 'C:\PerfLogs\a\b.7z'
      Name: b.7z
      IsDirectory: 'false'
  no_match:
    - Artifact: mft
      Path: 'C:\Users\dana\Downloads\a.zip'
      Name: a.zip
      IsDirectory: 'false'
    - Artifact: mft
      Path: 'C:\ProgramData\Vendor\a.zip'
      Name: a.zip
      IsDirectory: 'false'
    - Artifact: usn
      Path: 'C:\$Recycle.Bin\S-1-5-21-1-2-3-1001\$RA1B2C3.zip'
      Name: '$RA1B2C3.zip'
      Reasons: 'RENAME_NEW_NAME|CLOSE'
      Attributes: ARCHIVE
