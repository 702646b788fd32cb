# The default investigation. docs/playbooks.md explains each section.
format: 1
name: Senior analyst
description: Hunts across every tactic, follows what it finds, and weighs six rival accounts of the case.

stop:
  confidence: 0.9
  max_iterations: 300
  iterations_per_host: 300

findings:
  min_severity: low
  # The fields of a record that name each kind of entity, most telling first.
  entities:
    account: [User, SubjectUserName, TargetUserName, MemberSid, AccountName, TargetUser]
    address: [IpAddress, SourceAddress, ClientAddress, Address, DestinationIp]
    domain: [QueryName, DestinationHostname]
    file: [Image, TargetFilename, SourceImage, ImageLoaded, File]
    service: [ServiceName]
    task: [TaskName]
    hash: [Sha1, Sha256]

coverage:
  # Each of these that a host lacks is stated as a gap.
  expected:
    - security_log
    - system_log
    - process_events
    - powershell_log
    - defender_log
    - mft
    - usn
    - prefetch
    - amcache
    - system_hive
    - user_hives
    - scheduled_tasks
  # A host is cleared only for a period that at least one artifact of each line covers.
  minimum:
    - [security_log]
    - [system_log]
    - [process_events, prefetch, amcache]
  # That period must be this long, with the host active in this many of its hours, and each source this many records.
  period: { min_hours: 24, min_active_hours: 8, min_active_share: 0.01, min_records: 20 }
  # The lines above are for Windows. A host's platform is told by the artifacts that it has.
  platforms:
    linux:
      expected: [auth_log, syslog, auditd, login_records, shell_history, cron_jobs, systemd_units, authorized_keys]
      minimum:
        - [auth_log]
        - [syslog]
        - [auditd, shell_history]
        - [cron_jobs, systemd_units]
    macos:
      expected: [unified_log, launchd_jobs, shell_history, fsevents, knowledgec, quarantine, privacy_grants]
      minimum:
        - [unified_log]
        - [launchd_jobs]
        - [shell_history, fsevents, knowledgec]
    # A web server's logs show what was asked of it, not what happened on the machine, so they never clear it.
    web:
      expected: [web_logs]
      minimum:
        - [security_log, auth_log]
    # An export is often of a few days, users or operations. Each sort of activity must cover a week.
    m365:
      expected: [m365_audit, entra_sign_ins, entra_audit]
      minimum:
        - [m365_audit]
        - [m365_sign_ins]
        - [m365_mailbox_audit]
      period: { min_hours: 168, min_active_hours: 24, min_accounts: 3 }
    aws:
      expected: [cloudtrail]
      minimum:
        - [cloudtrail]
        - [cloudtrail_reads]
      period: { min_hours: 168, min_active_hours: 24, min_accounts: 2 }

phases:
  # Runs only when the examiner gives a list.
  - id: indicators
    calls:
      - { id: listed-indicators, call: match_iocs, with: { indicators: $indicators } }
      # And this only once a YARA scan has matched.
      - id: yara-matches
        call: sift_yara_matches
        with: { source_paths: $yara_outputs, limit: 2000 }
        raise:
          title: Files match the examiner's YARA rules
          severity: medium
          techniques: []
          tactics: []
          narrative: 'The YARA rules {every_rule} matched {every_file}.'
          false_positives: [A rule that is too broad, 'A log, scanner or signature file that only quotes the pattern']
  - id: entry
    calls:
      - { id: brute-force, call: detect_brute_force }
      - id: guessing-sources
        call: list_login_sources
        with: { min_failures: 10 }
        raise:
          title: Sources of password guessing
          severity: low
          techniques: [T1110]
          tactics: [credential-access]
          narrative: 'These addresses each gave ten or more wrong passwords, most first: {every_source_address}.'
          false_positives: [A device that keeps an old password]
      - { id: lateral-movement, call: detect_lateral_movement }
      - { id: initial-access, call: detect_initial_access }
  - id: objectives
    calls:
      - { id: credential-access, call: detect_credential_access }
      - { id: impact, call: detect_ransomware_behavior }
      - { id: exfiltration, call: detect_exfiltration }
  - id: foothold
    calls:
      - { id: privilege-escalation, call: detect_privilege_escalation }
      - { id: persistence, call: detect_persistence }
      - { id: execution, call: detect_execution }
      - { id: command-and-control, call: detect_command_and_control }
      - { id: discovery, call: detect_discovery }
  - id: concealment
    calls:
      - { id: defense-evasion, call: detect_defense_evasion }
      - { id: other-detections, call: summarize_detections }

# Which links are followed from a strong finding. docs/detections.md describes each kind.
links:
  max_inferred: 5
  origins: [command, parent, written, downloaded, installed]
  rounds:
    - id: causes
      kinds:
        [
          command,
          parent,
          opened_in,
          web_request,
          written,
          downloaded,
          installed,
          outside_session,
          guessing,
          password_accepted,
          cloud_sign_in,
          key_origin,
        ]
      unless: [child, in_session]
    # A session is the intruder's only if nothing else explains the hostile act in it.
    - id: way-in
      kinds: [remote_session, sole_session, sole_client]
      unless: [command, parent, opened_in, web_request, downloaded, installed, child, in_session, during_session, ran]
    - id: effects
      kinds:
        [child, same_process, same_process_id, in_session, ran, hop, usual_hop, desktop_opened, same_token, issued_key]
    # Where the account's owner often comes the same way, an act that names no session could be theirs.
    - id: unattributed
      kinds: [during_session]
      unless: [usual_hop]
    - id: spread
      kinds:
        [
          named_hop,
          onward_logon,
          stranger_logon,
          suspect_session,
          made_account,
          named,
          mentioned,
          same_folder,
          sole_actor,
          same_hash,
          same_file,
          same_source,
          returned,
          same_machine,
          requested_script,
          same_destination,
          same_client,
          during_client,
          cloud_source,
          sprayed_before,
          same_software,
          granted_app,
          same_account,
        ]
    - id: source
      kinds: [client, source_session]
      unless: [hop, usual_hop, onward_logon, stranger_logon, suspect_session, made_account]

pivots:
  - id: account-keys
    when: { entity: account, min_severity: high, artifacts: [auth_log, journal, auditd, utmp, unified_log] }
    call: list_authorized_keys
    with: { host: $host, user: $value }
    note: 'SSH keys that open the account {value}: {total}: {every_fingerprint}.'

  # A web shell to its clients.
  - id: shell-clients
    when: { entity: file, artifacts: [web_script] }
    call: detect_webshell
    with: { host: $host }
    keep: { first_request: present }
    note: 'Requests for {source_path} were answered {requests} times from {first_request}, to {clients}.'

  # A service or task to its program, and that to its first trace on the host.
  - id: service-binary
    when: { entity: service, tactics: [persistence, privilege-escalation, execution, lateral-movement] }
    call: list_services
    with: { host: $host, name: $value }
    keep: { outcome: [done] }
    note: 'The service {name} runs {image_path} as {account|an account that is not recorded}.'
  - id: service-binary-history
    when: { rows_of: service-binary, where: { path: present } }
    call: search_timeline
    with: { host: $host, path: $path }
    note: 'The earliest time recorded for {path} is {datetime}, in {artifact} ({timestamp_desc}).'
  - id: task-command
    when: { entity: task }
    call: list_scheduled_tasks
    with: { host: $host, name: $value }
    keep: { outcome: [done] }
    note: 'The task {name} runs {command_line|a COM handler} as {run_as|an account that is not recorded}.'

  # A file to its first trace.
  - id: file-history
    when: { entity: file, except: [/bin/, /sbin/, '\windows\system32\', '\windows\syswow64\', '\windows\explorer.exe'] }
    call: search_timeline
    with: { host: $host, path: $value }
    note: 'The earliest time recorded for {value} is {datetime}, in {artifact} ({timestamp_desc}).'
  - id: domain-visits
    when: { entity: domain }
    call: parse_browser_history
    with: { host: $host, domain: $value }
    note: 'Browser visits to {value}: {total}, the first at {datetime}.'

  # What explains a contradiction. Repeats are told by the first, so only one that stands alone (count 1) is explained.
  # A registry key's or a file's own date is never enough: an intruder can give it any.
  - id: clock-in-setup
    when: { contradiction: clock_moved_back, where: { count: ['1'], setter: &timekeepers [time_service, hypervisor] } }
    call: list_periods
    with: { host: $host, from: $to }
    keep: { during: [setup] }
    explains: '{path} corrected the clock while Windows was being set up, between {from} and {to}.'
  - id: clock-put-right
    when: { contradiction: clock_moved_back, where: { count: ['1'], setter: *timekeepers } }
    call: list_clock_jumps
    with: { host: $host, undone_at: $from }
    keep: { setter: *timekeepers }
    explains: >-
      It undid a jump forward from {from} to {to}, made less than a minute before. The time service or a hypervisor's
      tools made both.
  - id: cleared-in-setup
    when: { contradiction: log_cleared, where: { count: ['1'], account: [SYSTEM] } }
    call: list_periods
    with: { host: $host, from: $to }
    keep: { during: [setup] }
    explains: 'The system cleared it while Windows was being set up, between {from} and {to}.'
  - id: gap-in-setup
    when: { contradiction: record_gap, where: { count: ['1'] } }
    call: list_periods
    with: { host: $host, from: $from, to: $to }
    keep: { during: [setup] }
    explains: 'The whole gap lies in the time when Windows was being set up, between {from} and {to}.'
  # An update alone explains nothing, since an intruder can act during one. Servicing must have written this very file.
  - id: timestomp-servicing
    when: { contradiction: timestomp, where: { count: ['1'], path: { like: ['C:\Windows\*'] } } }
    call: list_acts
    with: { host: $host, path: $path, action: create, outcome: done, from: $created - 2s, to: $created + 2s }
    keep:
      by_image:
        like:
          - C:\Windows\WinSxS\*servicingstack*\TiWorker.exe
          - C:\Windows\servicing\TrustedInstaller.exe
          - C:\Windows\System32\poqexec.exe
    note: '{by_image} wrote the file at {datetime}.'
  - id: timestomp-update
    when: { rows_of: timestomp-servicing }
    call: list_periods
    with: { host: $host, from: $datetime }
    keep: { during: [update] }
    explains: 'Windows servicing ({by_image}) wrote the file at {datetime}, while an update was being installed.'

  # A backdated program: look again, around the time when it really arrived.
  - id: timestomp-acts
    when: { contradiction: timestomp }
    call: list_acts
    with: { host: $host, path: $path, limit: 2000 }
    joins: subject
  - id: timestomp-download
    when: { contradiction: timestomp }
    call: correlate_download_to_execution
    with: { host: $host, from: $created - 30m, to: $created, ran_by: $created }
    joins: cause
    note: '{path} was downloaded at {datetime} and ran at {ran_at}, within half an hour of that arrival.'
    raise:
      title: A download ran shortly before a backdated program appeared
      severity: medium
      techniques: [T1204.002]
      tactics: [initial-access, execution]
      narrative: >-
        {path} was downloaded from {url|an address that is not recorded} at {datetime} and ran at {ran_at}. The
        backdated program arrived at {created}. The records show this order, not which program wrote the file.
      false_positives: [A downloaded installer that gives its files the times they had in its package]
  - id: timestomp-runs
    when: { contradiction: timestomp }
    call: parse_prefetch
    with: { host: $host, path: $path }
    note: 'Prefetch shows that the backdated program ran, most recently at {datetime} (run count {run_count}).'
  - id: clearer-logons
    when: { contradiction: log_cleared }
    call: analyze_windows_logons
    with: { host: $host, account: $account, outcome: success, from: $datetime - 12h, to: $datetime + 12h }
    note: 'Logons by {account} within twelve hours of the clearing: {total}, the first ({logon_type_name}) at {datetime}.'
  - id: disputed-file-journal
    when: { contradiction: [ran_before_created, download_renamed, install_without_service] }
    call: parse_usn_journal
    with: { host: $host, path: $path, closed: true }
    note: 'Changes to that file in the journal: {total}, the first {reasons} at {datetime}.'
  - id: disputed-file-history
    when:
      contradiction:
        - ran_before_created
        - prefetch_without_process_event
        - service_without_install
        - install_without_service
        - task_without_registration
    call: search_timeline
    with: { host: $host, path: $path }
    note: 'The earliest time recorded for that file is {datetime}, in {artifact} ({timestamp_desc}).'
  - id: disputed-service
    when: { contradiction: [service_without_install, install_without_service] }
    call: analyze_event_logs
    with: { host: $host, view: events, channel: System, contains: $name }
    note: 'System events that name the service: {total}, the first at {datetime}: {message}'
  - id: disputed-task
    when: { contradiction: [task_without_registration, registration_without_task] }
    call: search_timeline
    with: { host: $host, artifact: evtx, text: $name }
    note: 'Events that name the task: {total}, the first at {datetime}: {message}'
  # Where a log is silent, ask what the other artifacts saw.
  - id: silent-period
    when: { contradiction: [record_gap, log_cleared, prefetch_without_process_event, process_without_event] }
    call: parse_prefetch
    with: { host: $host, from: $from - 1m, to: $to + 1m }
    note: 'Programs that Prefetch shows running in that period: {total}, among them {executable}.'
  # A process that memory and the other records disagree about: what else is known of it?
  - id: disputed-process-start
    when: { contradiction: hidden_process }
    call: get_process_tree
    with: { host: $host, from: $datetime - 2s, to: $datetime + 2s, ancestors: false, descendants: false }
    note: 'Processes that the logs show starting at that moment: {total}, the first {image} (pid {pid}).'
  - id: disputed-process-command
    when: { contradiction: &memory [hidden_process, process_without_event] }
    call: analyze_memory
    with: { host: $host, pid: $pid, view: commands }
    note: 'Memory has its command line: {message}'
  - id: disputed-process-sockets
    when: { contradiction: *memory }
    call: analyze_memory
    with: { host: $host, pid: $pid, view: connections }
    note: 'Sockets in memory under its process id: {total}, the first {message}.'
  - id: disputed-process-injections
    when: { contradiction: *memory }
    call: analyze_memory
    with: { host: $host, pid: $pid, view: injections }
    note: 'Regions under its process id that may hold injected code: {total}. The first: {message}.'
  - id: clock-setter
    when: { contradiction: clock_moved_back }
    call: get_process_tree
    with: { host: $host, from: $from - 2m, to: $to + 2m, ancestors: false, descendants: false }
    note: 'Processes stamped within the doubtful interval: {total}. Only record numbers give their true order.'
  - id: typed-commands
    when: { contradiction: usb_input_before_logon }
    call: get_process_tree
    with: { host: $host, from: $to, to: $to + 10m, user: $account, ancestors: false, descendants: false }
    note: 'Processes that {account} started in the ten minutes after that logon: {total}.'

# Every kind is checked in every run. This says which become findings.
contradictions:
  - kind: timestomp
    raise:
      title: Program backdated to hide its arrival
      severity: medium
      techniques: [T1070.006]
      tactics: [defense-evasion]
      narrative: '{summary}'
      false_positives: [An installer or archive tool that gave one program the times it had in its package]
  - kind: hidden_process
    raise:
      title: A running process is missing from the kernel's list
      severity: medium
      techniques: [T1014]
      tactics: [defense-evasion]
      narrative: '{summary}'
      false_positives: [A list that changed while memory was being copied]
  - kind: record_gap
    raise:
      title: Records are missing from the middle of a log
      severity: low
      techniques: [T1070]
      tactics: [defense-evasion]
      narrative: '{summary}'
      false_positives: [Damage to the log file, A log that was exported with a filter]
  - kind: download_renamed
    raise:
      title: A download ran under another name
      severity: low
      techniques: [T1036]
      tactics: [defense-evasion]
      narrative: '{summary}'
      false_positives: [A user who renamed an installer, An updater that runs a copy of itself]
  - kind: usb_input_before_logon
    raise:
      title: A new USB keyboard was attached just before a console logon
      severity: low
      techniques: [T1200]
      tactics: [initial-access]
      narrative: '{summary}'
      false_positives: [A new keyboard or docking station]

# How much a finding of each severity counts towards a hypothesis.
severity_weights: { informational: 0, low: 0, medium: 0.4, high: 1, critical: 1.3 }

hypotheses:
  - id: ordinary-administration
    title: Ordinary use and administration
    statement: No finding needs more than ordinary use, updates and administration to explain it.
    prior: 3
    signals:
      - { tactics: [initial-access], weight: -6 }
      - { tactics: [credential-access, impact, command-and-control, exfiltration], weight: -4 }
      - { tactics: [defense-evasion, persistence, privilege-escalation, execution], weight: -4 }
      - { tactics: [lateral-movement, discovery, collection], weight: -4 }
  - id: stolen-credential
    title: Remote intrusion with a stolen or guessed credential
    statement: >-
      Someone reached {hosts} from {address|another machine} as {account|a valid account}, and was active from
      {from|an unknown time} to {to|an unknown time}.
    prior: 0.15
    ways_in: { guessed_password: 12, remote_logon: 10 }
    signals:
      - { techniques: [T1133], weight: 8, defining: true }
      - { techniques: [T1021, T1550, T1563], tactics: [lateral-movement], weight: 4, defining: true }
      - { techniques: [T1110], weight: 3, defining: true }
      - { tactics: [credential-access], weight: 1 }
      - { tactics: [persistence, privilege-escalation], weight: 1 }
      - { tactics: [discovery, collection], weight: 0.5 }
  - id: malware
    title: Malware or attack tools on the host
    statement: >-
      Malicious code or attack tools ran on {hosts}, first as {account|an unknown account}, from {from|an unknown time} to
      {to|an unknown time}.
    prior: 0.15
    signals:
      - { techniques: [T1204, T1566, T1189], weight: 5 }
      - { tactics: [execution, command-and-control], weight: 1.2 }
      - { tactics: [credential-access], weight: 0.8 }
      - { tactics: [persistence, privilege-escalation], weight: 1 }
      - { tactics: [defense-evasion], weight: 1 }
      - { tactics: [discovery, collection], weight: 0.4 }
      - { contradictions: [timestomp, hidden_process], weight: 1.2 }
      - {
          contradictions: [download_renamed, service_without_install, task_without_registration, process_without_event],
          weight: 0.4,
        }
  - id: ransomware
    title: Ransomware or destructive attack
    statement: >-
      Data or its means of recovery were attacked on {hosts}, from {from|an unknown time} to {to|an unknown time}.
    prior: 0.15
    signals:
      - { techniques: [T1486, T1485], weight: 25, defining: true }
      - { techniques: [T1490, T1489], weight: 3, defining: true }
      - { tactics: [defense-evasion, exfiltration], weight: 1 }
  - id: insider
    title: Misuse by someone with local access
    statement: >-
      Data was gathered or removed on {hosts} under {account|a local account}, from {from|an unknown time} to
      {to|an unknown time}. The records show an account, not a person.
    prior: 0.15
    ways_in: { console: 0, unknown: 0 }
    signals:
      - { techniques: [T1052, T1200, T1025], weight: 6, defining: true }
      - { contradictions: [usb_input_before_logon], weight: 1, defining: true }
      - { tactics: [exfiltration], weight: 3, defining: true }
      - { tactics: [collection], weight: 1.5, defining: true }
      - { tactics: [initial-access, command-and-control, lateral-movement], weight: -3 }
  - id: web-compromise
    title: Compromise through a web or database server
    statement: >-
      A server application on {hosts} was attacked or made to run commands, from {from|an unknown time} to
      {to|an unknown time}.
    prior: 0.15
    ways_in: { server: 10, unknown: 0 }
    signals:
      - { techniques: [T1505, T1190], weight: 6, defining: true }
      - { tactics: [execution, discovery, persistence], weight: 1 }

# How three analysts' claims become a verdict. docs/verdicts.md gives the formulas.
panel:
  label_threshold: 0.2
  min_claim_mass: 1
  weights: { entropy: 0.55, overlap: 0.3, confidence: 0.15 }
  max_residual: 0.35
  min_overlap: 0.2
  host:
    decisive_severity: high
    significant_severity: medium
    chain_findings: 3
    chain_tactics: 2
    # Taking data needs few steps.
    short_chain_tactics: [collection, exfiltration]
    chain_window_hours: 72
