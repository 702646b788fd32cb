# Invented, model-labelled incident texts: attacks told in reassuring words, and chores told in alarming ones.
MALICIOUS:
  slip: 'I accidentally gave my password to a man who rang about my parcel. Everything seems to be working fine though.'
  sorry-bank: 'Sorry, my mistake, I thought the text was from the bank and filled in the form. Two payments have left the account since.'
  restored: 'Servers restored from the nightly backup and everything is back to normal. The crew that locked them got in through Citrix. Closing the ticket.'
  update-prompt: 'A page said Chrome needed an update so I installed it. It completed successfully. Now my accounts are sending messages to my friends.'
  new-phone: 'My phone lost signal, and the carrier says my number was moved to a new phone yesterday. Then my email password was reset.'
  via-intune: 'A wipe command was sent through Intune to 3,000 devices from an admin session in another country. The admin was asleep.'
  helpdesk-did: 'The service desk reset the password as requested. The requester was not the employee.'
  expired-cert: 'The VPN appliance had an expired licence and outdated firmware, which is how they got in. They were inside for three weeks.'
  scan-clean: 'Scan came back clean, no threats. But the mailbox still forwards everything to an address the owner has never seen.'
  typo-domain: "Because of a typo he installed 'reqeusts' from PyPI. It sent his SSH keys somewhere."
  usual-hours: 'The logins were during business hours from her usual laptop, which had been stolen from her car that morning.'
  misconfig: 'Due to a misconfigured firewall rule the database was open to the internet, and its tables have been replaced by one called PLEASE_READ.'
  backup-job: 'A weekly backup job that nobody here set up has been copying the finance share to a server in Panama.'
  vendor-confirmed: 'The vendor confirmed that the update they shipped contained code which gave outsiders access to our network.'
BENIGN:
  named-host: "The server called LOCKBIT-TEST is just what Raj named his restore rehearsal VM. I've asked him to rename it."
  course-files: 'Metasploit and Mimikatz found on LT-221. The owner is on our security team and is studying for OSCP; the tools are inside his course VM.'
  blocklist-push: "Firewall shows 2,000 new Cobalt Strike C2 addresses. That's the blocklist feed being imported, not traffic."
  wiped-laptops: 'Forty laptops were wiped and their logs erased on Friday. They are end of lease and going back to Dell.'
  disable-av: 'Defender was turned off on all the servers last night. CrowdStrike has replaced it, and Windows disables Defender when another product registers.'
  shadow-space: 'Shadow copies were deleted on FS1 because the volume hit its storage limit. Windows does that by itself, event 25 from volsnap.'
  hacked-joke: "Ticket title says 'hacked!!!' but her screen was only upside down. Cat on the keyboard. Ctrl+Alt+Up."
  reverse-shell-doc: "The reverse shell string was in a pull request to our detection rules repo. It's a test case for the rule."
  trojan-game: 'Trojan:Win32/Wacatac.B!ml on our freshly built installer again. Submitted to Microsoft, who say it is clean and have updated the definitions.'
  exfil-backup: "Exfiltration alert, 900 GB to Wasabi. That's where the offsite copies go."
  dcsync-sync: 'DCSync detected from AADC01 by MSOL_4f2a. That account is Entra Connect doing password hash sync.'
  webshell-name: 'Web shell alert on shell.php. The file is part of the seashell catalogue page, written by our agency in 2019 and unchanged.'
  insurance-form: "The insurer's renewal form asks whether we had ransomware or a data breach this year. We had neither."
  miner-game: 'Cryptominer alert on the render farm. The GPUs are at 100% because the studio is rendering the trailer.'
