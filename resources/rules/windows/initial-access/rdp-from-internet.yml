title: Remote desktop logon from a public address
id: dad980c9-098b-4a2e-8f2d-edd31902f84e
status: experimental
description: The session came from outside the private address ranges.
author: Probative
tags:
  - attack.initial-access
  - attack.t1133
  - attack.t1078
logsource:
  product: windows
  service: security
detection:
  selection:
    EventID: 4624
    LogonType: 10
    IpAddress|contains:
      - '.'
      - ':'
  filter_private:
    IpAddress|cidr:
      - '10.0.0.0/8'
      - '172.16.0.0/12'
      - '192.168.0.0/16'
      - '127.0.0.0/8'
      - '169.254.0.0/16'
      - '100.64.0.0/10'
      - ::1/128
      - fe80::/10
      - fc00::/7
  condition: selection and not filter_private
falsepositives:
  - A cloud server administered over the internet
  - A network that uses public addresses inside
level: medium
narrative: '{TargetUserName} logged on by remote desktop from the public address {IpAddress}.'
examples:
  match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4624
      LogonType: 10
      TargetUserName: dana
      IpAddress: '203.0.113.5'
  no_match:
    - Channel: Security
      Provider_Name: Microsoft-Windows-Security-Auditing
      EventID: 4624
      LogonType: 10
      TargetUserName: dana
      IpAddress: '172.20.1.5'
