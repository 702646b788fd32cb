format: 1
extends: senior-analyst
name: Insider
description: >-
  Asks what was opened, copied, sent and deleted at the keyboard. Such acts are usually innocent, so they are raised as
  low findings for the examiner to weigh, and never decide a verdict.

stop:
  confidence: 1
  max_iterations: 400
  iterations_per_host: 400

phases:
  - id: data-movement
    calls:
      - id: usb-storage
        call: analyze_usb_history
        with: { class: storage }
        raise:
          title: USB storage was attached
          severity: low
          techniques: [T1052.001]
          tactics: [exfiltration]
          narrative: >-
            USB storage devices recorded: {total}. One is {vendor|an unknown make} {product|device}, serial
            {serial|unknown}, first seen at {first_seen|an unknown time}.
          false_positives: [Installation media, A drive that the organisation issued]
      - id: removable-files
        call: parse_lnk_files
        with: { location: removable }
        raise:
          title: Files were opened on removable media
          severity: low
          techniques: [T1025]
          tactics: [collection]
          narrative: 'Shortcuts point to removable media: {total}. One is {path}, in the profile of {user|an unknown user}.'
          false_positives: [Everyday use of a permitted drive]
      - id: recycled
        call: parse_recycle_bin
        raise:
          title: Files were moved to the Recycle Bin
          severity: low
          techniques: [T1070.004]
          tactics: [defense-evasion]
          narrative: 'Files in the Recycle Bin: {total}. One is {path}, deleted at {datetime}.'
          false_positives: [Everyday tidying]
      - id: large-uploads
        call: parse_srum
        with: { min_bytes_sent: 104857600 }
        keep: { large_upload: [true] }
        raise:
          title: A program sent far more than it received
          severity: low
          techniques: [T1567]
          tactics: [exfiltration]
          narrative: '{application} sent {bytes_sent} bytes and received {bytes_received}, from {first_seen} to {last_seen}.'
          false_positives: [Backup and cloud storage clients, Video calls]

pivots:
  - id: usb-folders
    when: { rows_of: usb-storage }
    call: parse_shellbags
    with: { host: $host, from: $first_seen, to: $first_seen + 2h }
    note: 'Folders browsed in the two hours after the device {serial} was first seen: {total}, among them {path}.'
  - id: usb-console
    when: { rows_of: usb-storage }
    call: analyze_windows_logons
    with: { host: $host, outcome: success, logon_type: 2, from: $first_seen - 12h, to: $first_seen }
    note: 'Console logons in the twelve hours before the device {serial} was first seen: {total}, the first as {account}.'
  - id: upload-browsing
    when: { rows_of: large-uploads }
    call: parse_browser_history
    with: { host: $host, from: $peak_time - 1h, to: $peak_time }
    note: 'Browser visits in the hour of the largest upload: {total}, the first to {domain}.'

# Low findings count a little here, since they are what this playbook looks for.
severity_weights: { informational: 0, low: 0.15, medium: 0.4, high: 1, critical: 1.3 }
