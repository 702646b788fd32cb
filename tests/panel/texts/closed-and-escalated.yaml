# Invented, model-labelled incident texts: alerts as they were closed or escalated, and reports from small firms.
MALICIOUS:
  dentist: "Came in this morning and the practice software won't start. All the patient files have .8base on the end and the printer has spat out twenty copies of a letter with an address to contact."
  push-accept: 'Okta: 23 push challenges for d.reyes between 23:40 and 23:58, the last accepted. Session from a Mullvad IP then opened Workday and changed the bank account. She says she tapped yes to make it stop.'
  sql-agent: 'Someone guessed the sa password on the internet-facing SQL box, switched on xp_cmdshell and pulled down a binary with certutil. Escalating to IR.'
  gpo-push: "New GPO linked at the domain root at 01:12 by an account that has been dormant for two years. It turns off Defender and runs \\\\dc1\\netlogon\\w.exe on every machine."
  fake-zoom: 'He googled Zoom, clicked the ad and ran what it gave him. EDR shows the MSI started PowerShell, which listed domain trusts and pulled a second file from 91.92.240.11.'
  insta: "Our company Instagram has been posting crypto giveaways since last night. The password and recovery email were changed and we can't get back in."
  mac-prompt: 'Designer installed a cracked copy of Photoshop on her Mac. It asked for her password in a fake system dialog, then copied the keychain and Chrome profile to /tmp and uploaded the zip.'
  adcs: "A helpdesk account requested a certificate with the domain administrator's UPN in the SAN and used it to get a TGT. The helpdesk user was off sick. Treating as domain compromise."
  aws-bill: "AWS bill jumped by $31k. There are 96 GPU instances in regions we don't use, all launched with an access key that was in a public repo."
  nas-brute: 'NAS log shows about 9,000 failed logins for admin from China over the weekend and then a successful one on Sunday 04:11. After that the snapshots were deleted.'
  clerk: 'Audit found that a billing clerk looked up 1,400 patient records with no work reason, photographed them, and sold the details to a claims firm.'
  qr-parking: "Scanned the QR code in the 'MFA renewal' mail and put in my password and the code. Now my colleagues are getting invoices from me that I didn't write."
  k8s-exec: 'Falco: shell opened in pod api-7d9, read the service account token, listed secrets in all namespaces, then created a privileged pod mounting the host root. Not one of our deployments.'
  dns-hijack: "Our nameservers were switched at the registrar on Friday without our knowledge and mail was routed through a stranger's server for two days."
  note-says-test: "Found a scheduled task named 'Approved Security Test' that runs a Cobalt Strike loader from ProgramData. Security has no test running."
  iot-flood: "ISP says our camera recorder is taking part in attacks on other people. It has telnet open with the factory password and is running a process we can't identify that talks to an IRC server."
BENIGN:
  lsass-av: "LSASS handle opened by a non-Microsoft process on 400 hosts. It's the new Rapid7 agent version that went out on Monday; same hash everywhere, signed, vendor docs describe it."
  wevtutil-dev: 'wevtutil cl Application on BUILD-3. One of the integration tests empties the log before it starts so it can assert on new entries. Has been in the repo since 2021.'
  ntds-ifm: 'ntdsutil IFM on DC02 was Priya preparing media for the new branch domain controller. CHG0099120.'
  forward-mat: "Forwarding rule on l.chen's mailbox goes to her maternity cover, an internal address. HR asked for it."
  tor-research: "Tor traffic from the library subnet is the journalism lecturer's class on source protection. She cleared it with us in September."
  rename-photos: 'Mass file rename alert on the media share: the photographer batch-renamed 6,000 RAW files in Lightroom. They all open.'
  nmap-net: 'Port scan from 10.0.3.9 was me, mapping the printers before the VLAN move. Sorry for the noise.'
  impossible-vpn: 'Impossible travel London to Virginia in 3 minutes. The second address is Zscaler. Same device ID and session. Dismissed.'
  certutil-hash: 'certutil flagged on ENG-5. Full command is certutil -hashfile ubuntu.iso SHA256, he was verifying a download.'
  popup: "User got a scary 'your PC is infected' pop-up. It was a browser notification from a recipe site. She didn't call or click anything. Removed the permission, scan clean."
  root-login: 'Root console login alert: that was Dan and me doing the yearly break-glass check, with the hardware key from the safe.'
  outage-dns: 'Website down 10:05-10:40. Not an attack: the domain renewal card had expired. Paid, and back up.'
  psexec-patch: 'PsExec to 60 servers from JUMP01 on Saturday night. Ops pushing the emergency Java fix since SCCM was broken; their lead told us beforehand.'
  guest-wifi: 'Emotet domain lookups came from the threat intel server, which resolves every entry in its feeds to enrich them. No endpoint involved.'
  bounce-spam: 'Invoice mail with a malicious macro was quarantined at the gateway for all 14 recipients. None released or delivered.'
  db-export: 'The 2 million row export from the CRM on the 1st is the monthly feed to the data warehouse. Same service account, same size as the last twelve.'
UNCERTAIN:
  odd-process: "There's a process called updsvc.exe on the kiosk that I don't remember. It's using a bit of network. Could be the vendor's."
  mfa-one: "Got one MFA prompt I wasn't expecting around lunch. I denied it."
  upload-unknown: '12 GB went from a finance laptop to an Azure storage address overnight. Trying to find out whose storage account it is.'
  half-explained: "The admin confirms he created the account, but says he didn't put it in Domain Admins. Logs for that hour have rolled over."
