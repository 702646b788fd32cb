title: Script in an upload folder answered a POST
id: fa0bf842-9bda-5cd8-a9a9-d7791ae71710
status: experimental
description: Folders for uploads and images hold no programs, unless someone has uploaded one. Status 200 may also be a page that the site gives for anything.
author: Probative
tags:
  - attack.persistence
  - attack.t1505.003
logsource:
  category: webserver
detection:
  selection:
    Method: POST
    Status: '200'
    Stem|re|i: '/(uploads|images|avatars|attachments|aspnet_client)/.*\.(php\d?|phtml|jspx?|as[ph]x?)$'
  condition: selection
falsepositives:
  - An application that keeps its upload handler there
level: medium
narrative: '{ClientAddress} posted to {Stem}, and was answered.'
examples:
  match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: POST
      Stem: /uploads/2024/a.php
      Decoded: /uploads/2024/a.php
      Status: '200'
  no_match:
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: POST
      Stem: /uploads/2024/a.php
      Decoded: /uploads/2024/a.php
      Status: '404'
    - Artifact: web_request
      ClientAddress: '203.0.113.9'
      Method: POST
      Stem: /upload.php
      Decoded: /upload.php
      Status: '200'
