# The benign analyst on a finding. It must fit every record to an explanation in signs.yaml.

# What the weakest explanation and its supports must weigh together.
needed: { informational: 0.3, low: 0.4, medium: 0.6, high: 0.75, critical: 1 }

# These strengthen an explanation and never stand in for one: an intruder's acts can recur, and run as SYSTEM.
supports: { stated_false_positive: 0.2, prevalence: 0.3, machine_account: 0.15 }
prevalent_days: 5
machine_account:
  fields: [SubjectUserSid, User]
  match: ['^S-1-5-(18|19|20)$', '^NT AUTHORITY\\(SYSTEM|LOCAL SERVICE|NETWORK SERVICE)$']

# How hard an unexplained finding is to shrug off.
concession: { informational: 0, low: 0.1, medium: 0.4, high: 0.7, critical: 0.9 }
