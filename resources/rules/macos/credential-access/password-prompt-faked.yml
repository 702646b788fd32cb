title: Script that asks for a password in a dialog
id: '2e8a8674-fdad-59e1-b487-1ecd6e85cb6a'
status: experimental
description: Stealers show a dialog with a hidden answer, to be given the login password.
author: Probative
tags:
  - attack.credential-access
  - attack.t1056.002
logsource:
  product: macos
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - 'osascript .*display dialog.*hidden answer'
  condition: selection
falsepositives:
  - An administrator's script
level: medium
narrative: 'A command for the account {User} asks for a password: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'osascript -e ''display dialog "Password" default answer "" with hidden answer'''
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'osascript -e ''display dialog "Done"'''
