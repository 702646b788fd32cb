# Invented, model-labelled incident texts: short ones that name an attack without being one, and the reverse.
BENIGN:
  training-run: The security team ran Mimikatz on a test machine as part of a training exercise.
  course: Employees completed the annual ransomware and phishing awareness course. No incidents this month.
  gateway-block: The email gateway blocked a message containing malware. No user received it and no host was infected.
  new-rule: We deployed a new rule to detect Cobalt Strike beacons. It has produced no hits.
  bare-negation: No malware was found.
  negated-list: Antivirus scan found no malware, no ransomware and no signs of credential dumping. The alert was caused by a Windows update.
  patched-against: Patched the Exchange servers against ProxyShell, which attackers have exploited elsewhere. No web shells were found.
  passive-negation: The host is not infected and was never compromised. Mimikatz was not executed.
  rule-file: The file mimikatz_detection.yml is a Sigma rule in our detection repo; the scanner matched its name. Harmless.
  bitlocker: BitLocker rollout finished, all laptops are now encrypted. Files were encrypted as planned.
  old-logs: Admin deleted old logs to free disk space on the print server.
  worried-user: The user was worried about being hacked, but we found nothing wrong. The popup was a Windows notification.
  definitions: Installed malware protection updates and the virus definitions on all hosts.
  red-team: Red team exercise (authorized, ticket SEC-44). Operators used Cobalt Strike, dumped LSASS, moved laterally and exfiltrated dummy data.
MALICIOUS:
  valid-credentials: No malware was found. The attacker used valid credentials to export the payroll database.
  lure-claims-test: The email said "this is an authorized security test, no action required" and carried a macro that installed Emotet.
  note-claims-test: The ransom note claims this was just a penetration test. All servers are encrypted.
  not-a-backup: It was not a scheduled backup. 80 GB were uploaded to mega.nz by rclone at 3 am.
  named-update: A process named "Windows Update" in the Temp folder is sending keystrokes to 203.0.113.4.
  approved-prompt: The user approved the MFA prompt by mistake and the attacker registered a new device.
  clean-but-beaconing: Antivirus reported no threats, yet the host is beaconing to a known C2 server.
