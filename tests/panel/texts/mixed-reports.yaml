# Invented, model-labelled incident texts: reports from users, analysts and products.
MALICIOUS:
  onenote: |
    At 11:20 a purchasing clerk double-clicked a button in a OneNote attachment. That ran a batch file, which used curl to fetch a DLL
    and started it with regsvr32. The DLL's hash is detected by 48 vendors as IcedID.
  citrix: |
    Session tokens were taken from our unpatched NetScaler and reused to open desktops as three different staff. From there the
    intruders enumerated the domain and tried to reach the password vault.
  ticket-wipe: |
    Priority 1. About 300 PCs rebooted at once and now say "no boot device". A GPO created at 23:50 by a domain admin account pushed
    a program that overwrote the disks. The admin was not working that night.
  linux-log: |
    Oct 11 04:02:17 mail2 sudo: www-data : COMMAND=/usr/sbin/useradd -o -u 0 -g 0 sysupd
    Oct 11 04:02:31 mail2 sudo: www-data : COMMAND=/bin/rm -f /var/log/auth.log.1
    Oct 11 04:03:02 mail2 kernel: module verification failed: signature missing, tainting kernel
  supplier: |
    Accounts paid €61,000 to a new IBAN after an email in an existing thread with our supplier. The sender's domain differs by one
    letter from the real one and the supplier never asked for the change.
  azure: |
    A new client secret was added to a high-privilege app registration from an IP in a country where we have no staff. The app then
    read the mailboxes of the executive team through Graph. No one in IT made this change.
  edr: |
    Detection: Behavior:Win32/CobaltStrike.E. Process: dllhost.exe with no arguments, named pipe \\.\pipe\postex_3f2a, remote thread created in lsass.exe. Host: ENG-114.
  extension: |
    A browser extension installed by 14 staff was sold to a new owner, and its latest version captures form fields, including passwords, and sends them to its own server.
  sales-leaver: |
    DLP: the evening before joining a competitor, a sales manager emailed the complete price list and client contacts to his private Gmail address, then emptied his Sent folder.
  nas: |
    Our NAS was reachable from the internet with the default password. Someone logged in, encrypted the photo archive and left a text file asking for 0.05 bitcoin.
BENIGN:
  vpn-geo: |
    The "login from Ireland" alerts for the whole Dublin team are because our new secure web gateway exits there. Confirmed with the network team. Tuning the rule.
  patch-script: |
    certutil -decode was seen on BUILD-02. It is a step in the release pipeline that unpacks the signing certificate, unchanged since 2021 and documented in the build runbook.
  lockouts: |
    Meeting-room account keeps locking out. The room's display panel still has last quarter's password saved. Updated it and no more lockouts.
  inventory: |
    whoami, systeminfo and net localgroup ran on every workstation at 06:00. That's the asset inventory agent's daily collection, same as yesterday and the day before.
  training: |
    Reminder mail with a tracking link was reported by 30 people as phishing. It really did come from HR's training platform. No credentials were requested. Safe to close.
  migration: |
    2.1 TB left the file server for Azure over the weekend. This was the planned SharePoint migration under change CR-7781; the project manager has confirmed the volume.
  defender-update: |
    Windows Defender was briefly stopped on 12 hosts at 02:05 while its platform update installed, then restarted by itself. Protection is on and scans are clean.
  contractor: |
    TeamViewer session on the label printer PC was the manufacturer's technician, booked by the warehouse lead, who watched the whole session.
  cpu: |
    Investigated a report of possible cryptomining on a designer's Mac. The load was a video export in Premiere. No miner or other malware was present.
  new-dc: |
    Replication requests from 10.0.0.12 raised a DCSync alert. That host is the new domain controller promoted today under an approved change. False positive.
UNCERTAIN:
  usb: Somebody left a USB stick in the car park. Reception has it in a drawer.
  portuguese: O usuário relatou um e-mail suspeito, mas não abriu o anexo.
  service: A new service called SysHelper was installed on one server on Tuesday. Still checking what it is.
  says-fine: The contractor says the large download from the code server was part of his work. His manager is away until Monday.
