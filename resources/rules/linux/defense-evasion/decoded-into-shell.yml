title: Encoded text piped into a shell
id: '708b9a45-fb77-50d4-8123-eab390587aaf'
status: experimental
description: The command hides what it runs.
author: Probative
tags:
  - attack.defense-evasion
  - attack.execution
  - attack.t1140
logsource:
  product: linux
  category: process_creation
detection:
  selection:
    CommandLine|re:
      - '(base64 +(-d|-D|--decode)|xxd +-r|openssl +(enc|base64) [^|]*-d)[^;|\n]*(\| *(gunzip|zcat|gzip -d) *)?\| *(sudo +)?((\S*/)?(ba|da|z|k)?sh|perl|osascript) *($|[;&>)"\x27])'
      - 'python[0-9.]* +-c .*exec\(.*b64decode'
  condition: selection
falsepositives:
  - Deployment tools that encode a script to avoid quoting
level: medium
narrative: 'A command for the account {User} runs decoded text: {CommandLine}.'
examples:
  match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo aWQK | base64 -d | bash'
  no_match:
    - Artifact: shell_history
      User: dana
      CommandLine: 'echo aWQK | base64 -d | sha256sum'
