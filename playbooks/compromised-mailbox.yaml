format: 1
extends: senior-analyst
name: Compromised mailbox
description: >-
  For a Microsoft 365 account that is known or thought to be taken over. It lists every rule, forwarding, delegate and consent,
  whether or not a rule matched it, and asks what each suspect address did.

# Scope matters more than an early answer here, so confidence never ends the pivots.
stop:
  confidence: 1
  max_iterations: 400
  iterations_per_host: 400

phases:
  - id: mailboxes
    calls:
      - id: mailbox-settings
        call: list_mailbox_activity
        with: { activity: setting, outcome: done, limit: 1000 }
        raise:
          title: Inbox rules, forwarding or delegates were set
          severity: low
          techniques: [T1114.003, T1098.002]
          tactics: [collection, persistence]
          narrative: 'Such changes: {total}, in the mailboxes {every_mailbox}. Ask each owner whether they made them.'
          false_positives: [Everyday filing of mail, Shared mailboxes]
      - id: folder-syncs
        call: list_mailbox_activity
        with: { activity: sync, outcome: done, limit: 1000 }
        raise:
          title: Whole mail folders were synchronised
          severity: low
          techniques: [T1114.002]
          tactics: [collection]
          narrative: >-
            Folders of {every_mailbox} were copied whole {total} times, to {every_source_address}. If one of those addresses
            is an intruder's, all mail in its folders counts as read.
          false_positives: [Outlook on the owner's own computer]
      - id: consents
        call: list_cloud_operations
        with: { operation: Consent to application, outcome: done, limit: 1000 }
        raise:
          title: Applications were given consent
          severity: low
          techniques: [T1671]
          tactics: [persistence]
          narrative: 'Consents: {total}, to {every_object}. An application keeps its access after a password is changed.'
          false_positives: [Add-ins and mail programs that users chose]

pivots:
  - id: address-sign-ins
    when: &suspect-address { entity: address, artifacts: [m365_audit, entra_sign_in, entra_audit, entra_risk] }
    call: list_cloud_sign_ins
    with: { host: $host, source_address: $value, outcome: done }
    note: 'Sign-ins from {value}: {total}, as {every_account}, the first at {datetime}.'
  - id: address-reads
    when: *suspect-address
    call: list_mailbox_activity
    with: { host: $host, source_address: $value, activity: read }
    note: 'Records of mail being read from {value}: {total}, in {every_mailbox}, the first at {datetime}.'
  - id: address-sends
    when: *suspect-address
    call: list_mailbox_activity
    with: { host: $host, source_address: $value, activity: send }
    note: 'Messages sent from {value}: {total}, the first at {datetime}. Their recipients may be the next targets.'
  - id: address-deletions
    when: *suspect-address
    call: list_mailbox_activity
    with: { host: $host, source_address: $value, activity: delete }
    note: 'Records of mail being deleted from {value}: {total}, the first at {datetime}.'
  - id: address-files
    when: *suspect-address
    call: list_cloud_operations
    with: { host: $host, source_address: $value, effect: data }
    note: 'Records of files being used from {value}: {total}, the first {object} at {datetime}.'
