# The skeptic on a finding: what a sound record shows by itself, what adds to that, and what takes from it.

plainly_shown: { informational: 0, low: 0.1, medium: 0.4, high: 0.75, critical: 0.9 }
independent_support: 0.25
proof: 0.6
# Among this many records, some rule of a large pack will match by chance.
many_records: 20000
# One of these, about the same file, lifts the doubt that it only existed.
execution_artifacts: [prefetch, bam, userassist]

doubts:
  single_source:
    weight: 0.15
    statement: One artifact alone records this.
    settled_by: A second record of the same event, such as Prefetch, Amcache, the USN journal or an EDR's telemetry
  state_only:
    weight: 0.4
    statement: The records show that a file or setting existed, not who put it there or that anything ran.
    settled_by: The file itself, for its hash and signature, and process creation events from when it was written
  attempt_only:
    weight: 0.5
    statement: The records show what was tried or asked of a server, not that it worked.
    settled_by: The web root, and the host's process and login records for that time
  chance_match:
    weight: 0.3
    statement: One added rule matched among very many records, and nothing around it points the same way.
    settled_by: The same search on a like host that is known to be clean
  dual_use:
    weight: 0.1
    statement: The rule's author names innocent causes, and nothing here rules them out.
    settled_by: The system owner's account of this activity, and the change records for that time
  recovered:
    weight: 0.25
    statement: Every record was recovered from slack, so its context is lost and it may be damaged.
    settled_by: A live copy of the record, from a shadow copy, a backup or a log collector
  parser_warning:
    weight: 0.15
    statement: The source was read with warnings, so records around this one may be missing.
    settled_by: A fresh copy of the damaged file, taken from a disk image
  log_cleared:
    weight: 0.2
    statement: A log on this host was cleared, so what came before cannot be seen.
    settled_by: Forwarded events or shadow copies from before the log was cleared
  missing_artifact:
    weight: 0.15
    statement: Auditing was off or its log was not collected, so what led to this cannot be seen.
    settled_by: Process auditing (the Security log, Sysmon or auditd) or EDR telemetry for that time
  contradiction:
    weight: 0.3
    statement: An unresolved contradiction involves these records.
    settled_by: A third artifact that shows which side of the contradiction is right
  unseen_records:
    weight: 0.15
    statement: More records matched than the panel was shown.
    settled_by: A review of the rule's remaining matches, with match_sigma_rules
