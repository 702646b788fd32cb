format: 1
extends: senior-analyst
name: Ransomware
description: Starts from the damage and works back to what ran, who was logged on, and whether data left first.

# Scope matters more than an early answer here, so confidence never ends the pivots.
stop:
  confidence: 1
  max_iterations: 400
  iterations_per_host: 400

phases:
  - id: objectives
    calls:
      - { id: impact, call: detect_ransomware_behavior }
      - { id: exfiltration, call: detect_exfiltration }
      - { id: credential-access, call: detect_credential_access }
      - id: large-uploads
        call: parse_srum
        with: { min_bytes_sent: 104857600 }
        keep: { large_upload: [true] }
        raise:
          title: A program sent far more than it received
          severity: low
          techniques: [T1048]
          tactics: [exfiltration]
          narrative: '{application} sent {bytes_sent} bytes and received {bytes_received}, from {first_seen} to {last_seen}.'
          false_positives: [Backup and cloud storage clients, Video calls]

pivots:
  - id: before-impact-processes
    when: { rows_of: impact }
    call: get_process_tree
    with: { host: $host, from: $first_seen - 2m, to: $first_seen, ancestors: false, descendants: false }
    note: 'Processes started in the two minutes up to this: {total}, the first {image} at {datetime}.'
  - id: before-impact-logons
    when: { rows_of: impact }
    call: analyze_windows_logons
    with: { host: $host, outcome: success, from: $first_seen - 6h, to: $first_seen, limit: 1000 }
    keep: { logon_type: [3, 10], source_ip: present }
    note: 'Remote logons in the six hours before this: {total}, the first as {account} from {source_ip} at {datetime}.'
  - id: before-impact-services
    when: { rows_of: impact }
    call: list_services
    with: { host: $host, from: $first_seen - 1h, to: $first_seen }
    keep: { source: [system_log, security_log] }
    note: 'Services installed in the hour before this: {total}, the first {name}, which runs {image_path}.'
  - id: after-impact-renames
    when: { rows_of: impact }
    call: parse_usn_journal
    with: { host: $host, from: $first_seen, to: $first_seen + 1h, reasons: [RENAME_NEW_NAME], closed: true }
    note: 'Renames in the journal in the hour from this: {total}, the first to {path}.'
