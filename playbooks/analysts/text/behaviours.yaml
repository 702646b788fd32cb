# Behaviours that an incident text may describe (`prose`) or quote (`raw`). docs/verdicts.md gives the phrase syntax.
# Grades: conclusive has no use outside an attack or a test; hostile is an attack unless the alert was mistaken;
# strong is rarely innocent; suspicious is often innocent; weak is everyday.

# The writer's own conclusions

- id: intruder
  name: an intruder at work
  grade: conclusive
  conclusion: true
  prose:
    - (attacker|adversary|intruder|threat actor|hacker|fraudster|scammer|criminal)s?('s)? (then |also |had |has |have |was |were |later )?(\w{2,15}ed|ran|got|took|stole|sent|made|set|left|used|is|now|broke|read|kept|began|put)
    - (attacker|adversary|actor)[ -](controlled|owned)|by (the|an?) (attacker|adversary|intruder|threat actor)|hands[ -]on[ -]keyboard
    - (crew|gang|thie(f|ves)|crooks?|outsiders?) {some}(got in|broke in|had access|were inside)

- id: compromise
  name: a compromise
  grade: hostile
  conclusion: true
  prose:
    - compromised|breached|hacked|hijacked|taken over|(account|domain|mailbox) takeover|(confirmed|active|of|a|full|domain) (compromise|intrusion|breach)|(?<!benign )true positive|(?<=no )(compromise|intrusion|breach)|business email compromise
    - (been|was|were|got) (scammed|conned|defrauded|phished|duped|robbed|pwned|popped|owned)(?! by)|broken? into|break-in

- id: unauthorised
  name: unauthorised activity
  grade: hostile
  prose:
    - unauthori[sz]ed(?! ?(\(|error|response))(?<!401 unauthori[sz]ed)|fraudulent*|illicit*|rogue

- id: disowned
  name: activity that its supposed author disowns
  grade: hostile
  conclusion: true
  prose:
    - (user|owner|employee|admin*|she|he|they) ~ (denies|denied (making|doing|running|creating|sending|any|it)|(did not|didn't|never|does not|doesn't) (recogni[sz]e|initiate|make|create|request|perform|send|log in|sign in|install|set|run))
    - (nobody|no one|none of) ~ (recogni[sz]es?|created|requested|owns|knows)|(was not|wasn't|is not|isn't) (me|her|him|them|us|ours|theirs)|(is|are) not (ours|theirs)
    - (nobody|no one|none of) ~ (did|made|ran|ordered|installed|approved|authori[sz]ed) (this|it|that|these|them)|(we|i) (did not|didn't|never) (create|make|do|run|launch|send|set up|install|request)
    - (he|she|they|user|owner|employee) (was|were|is) (asleep|on a (flight|plane)|in hospital|not (working|online|logged|at (her|his|the) desk))|(laptop|computer|pc) was (off|switched off|powered off)|no (admin*|one|body) admits
    - (nobody|no one|none of (us|them|the \w{3,12})|neither of (us|them)) {some}{did}|(never|not|didn't|haven't|hasn't) {did} (it|them|this|that|these|those|any of)(?=[.,;!\n]|$| and)
    - (i|we|s?he|they) (have |has |had )?(never|did not|didn't|do not|don't) (sen[dt]|wr[io]te|ma[dk]e|order*|request*|recogni[sz]*|creat*|authori[sz]*|approv*|heard of|been to|set up|ask* for)|(does not|doesn't|never) work(s|ed)? (here|for us)|no such (employee|person|technician|vendor|supplier)|(not|isn't|aren't) (one of ours|mine)
    - (had|has|have|with) no (permission|right|authority|reason|business) to|without {few}(permission|consent|authori[sz]ation)|(was|is) not (me|mine)
    - (that|which) {few}(never|didn't|did not) {did}|(no one|nobody) (by|of|with) that name|(knows?|knew) nothing (about|of)|(never|not) heard of (it|them|him|her)

- id: called-malicious
  name: something identified as malicious
  grade: hostile
  attempt: true
  prose:
    - (?<!non-)malicious*|known[ -]bad|weaponi[sz]ed|(threat intel*|virustotal|blocklist|blacklist) ~ (match*|flag*|list(s|ed)|hit)|[2-6]\d ?(/|of|out of) ?[67]\d (engines|vendors|detections|on)
    - known (c2|command|botnet|malware|phishing|attacker)

- id: anomaly
  name: something out of the ordinary
  grade: weak
  prose:
    - suspicious|unusual|anomalous|unexpected*|strange|odd|weird|unfamiliar|unrecogni[sz]ed|never (been )?seen before|unknown (\w{1,12} )?(process|binary|executable|ip|address|device|account|user|host|domain|file|script|service|program)

- id: odd-hours
  name: activity out of hours
  grade: weak
  prose:
    - (outside|out of|after)[ -](of )?(business |working |office |normal )?hours|middle of the night|at [1-4](:\d\d)? ?a\.?m|on (leave|holiday|vacation)

- id: unknown-party
  name: an act by somebody unknown
  grade: suspicious
  prose:
    - by (an? )?(unknown|unidentified|outside|external) (party|person|actor|user|individual)|some(one|body) (else |has |had )?(\w{2,12}ed|rang|got|took|sent|set|is using)|the real (user|owner|employee|\w{2,3})
    - (ip|address|device|country|domain|account|key) ~ (never (seen|used)|(do not|don't) (own|know|use|recogni[sz]e))|no (known )?business (reason|need|justification|purpose|software|use)|no legitimate|without ~ knowledge
    - by (a third party|{stranger})
    - '{stranger} (has |had |is |was |keeps? )?{adverb}?(\w{2,12}(ed|ing)|got|took|sent|set|ran|made|put|broke|wrote|left|from)'
    - (anonymous|unauthenticated) (request|user|access|session)|(the|a) (caller|stranger|impost[eo]r|thief)
    - (no|without an?y?) (work|clinical|valid|good) reason|a stranger's

- id: response
  name: containment by the responders
  grade: suspicious
  prose:
    - (host|machine|laptop|server|endpoint|workstation|device|system)s? (was |were |has been |have been |is )?(isolated|contained)|isolat(ed|ing) (the|it)|incident (was )?declared|declar* an incident|(revok|invalidat)* ~ (sessions|tokens)|law enforcement|(ir|incident response) (team )?(engaged|activated)
    - (sessions|tokens) (were )?revoked
    - pulled the (network )?(cables?|plug)|(disconnected|took|taken) ~ (off the network|offline)|(regulator|insurer|police|fbi|ico) (was |were |has been )?(notified|informed|contacted)|eradicat*

- id: alarming-word
  name: the word
  grade: weak
  each_word: true
  prose:
    - attack*|victims?|payloads?|fake|cracked|pirated|trick*|lured?|fraud*|scam*|theft|stole*|steal*|evad*|evasion|bypass*|conceal*|hid(e|es|den|ing)|covert*|secretly|silently|tamper*|abus*|hostile|planted|dropped|spawn*|harvest*
    - obfuscat*|random*|unsigned|tor|onion|telegram|discord|vps|bulletproof|apt\d{1,2}|foothold|impersonat*|spoof*|inject*|wiped|ransack*|exploit*|intrusion|demand(s|ed|ing)|urgent*|unexplained
    - dormant|sinkhol*|spam*|redirect*|fired|disgruntled|unapproved|undocumented|unsanctioned|anonymous|burner|leak*|exposed|blackmail*|threaten*|disguis*|scrap(ed|ing)|sniff*|intercept*|brute*|siphon*|smuggl*|forged|bogus|unreadable|inaccessible|mass|backdat*
    - red screen|skull|pop-?ups?|killed|privileged|plaintext|cleartext|russia*|north korea*|iran*|nigeria*|offshore|high severity|critical severity|severe|t1\d{3}|lolbin*|living off the land|fileless|in-memory

# Malware and tools

- id: malware
  name: malware
  grade: hostile
  attempt: true
  techniques: [T1204.002]
  prose:
    - (?<!anti-?)(malware|virus)|trojan*|backdoor*|rootkit|bootkit|worm|spyware|(info-?)?stealer|dropper|implant|botnet|infected|infection|remote access (trojan|tool)|shellcode|(second|next)[ -]stage|stager
    - (an?|the) rat|(crypto|banking) (locker|stealer)|malvertis*
    - cop(y|ies|ied) itself|self-(replicat|propagat|delet)*|sinkholed
    - (ram|memory) scraper|(ad|scare|crime)ware|web ?inject*|clipper|miner
  raw:
    - (trojan|backdoor|ransom|hacktool|virtool|exploit|pws|trojandownloader|behavior):(win32|win64|msil|script|powershell|js|o97m|linux|html)/\w{2,40}

- id: malware-family
  name: a known malware family
  grade: conclusive
  techniques: [T1204.002]
  prose:
    - emotet|trickbot|qa?kbot|icedid|dridex|ursnif|bumblebee|gootloader|socgholish|darkgate|pikabot|latrodectus|bazar(loader)?|agent ?tesla|formbook|lokibot|redline stealer|lumma*|vidar|raccoon stealer|stealc|amadey|smokeloader|guloader
    - asyncrat|njrat|remcos|nanocore|quasar ?rat|xworm|plugx|gh0st|shadowpad|mirai|kinsing|raspberry robin|atomic stealer|china chopper|bpfdoor
    - zloader|hancitor|remcos*|warzone rat|darkcomet|netwire|systembc|rhadamanthys|azorult|snake keylogger|chromeloader|teamtnt|gafgyt|xorddos|shlayer|sunburst|notpetya|diamorphine

- id: attack-framework
  name: an attack framework
  grade: conclusive
  techniques: [T1071.001]
  prose:
    - cobalt ?strike|meterpreter|metasploit|msfvenom|brute ratel|sliver (implant|beacon|c2)|(havoc|mythic|covenant) (c2|agent|demon)|powershell empire|powersploit|poshc2|nishang|evilginx*
  raw:
    - \\(msagent_|postex_|msse-)\w{1,8}

- id: offensive-tool
  name: an intruder's toolkit
  grade: strong
  techniques: [T1588.002]
  prose:
    - impacket|crackmapexec|netexec|evil-winrm|(wmi|smb|at|dcom)exec(\.py)?|(lin|win)peas|(juicy|rotten|sweet|god)potato|printspoofer|certipy|powerview|(blood|sharp|azure)hound|kerbrute|ntlmrelayx|hashcat|pacu
    - hack ?tool|hacking tool|responder\.py|inveigh|seatbelt\.exe|sharp(up|view|chrome|roast)|invoke-(kerberoast|smbexec|thehash|shellcode)|petitpotam|printnightmare|linenum|pspy|(thc-)?hydra|john the ripper|edrkill*|gmer

# Initial access

- id: phishing
  name: a phishing message
  grade: suspicious
  attempt: true
  techniques: [T1566]
  prose:
    - (spear-?)?phish*|smishing|vishing|quishing|lure|(spoofed|forged) (sender|e-?mail|address|domain)|(e-?mail|message|caller|call|text) ~ (impersonat*|posing as|pretending|purporting|claiming to be)
    - (rang|called|phoned) ~ (help ?desk|service desk) (posing |pretending )?as|social[ -]engineer*
    - (e-?mail|message|text|call) ~ (appear|seem|purport)* to (come|be) from
    - (call|message|text|chat) from ["']{few}(support|help ?desk|it|microsoft|bank)["']|(e-?mail|mail|inbox) (bomb*|was flooded)

- id: deceptive-site
  name: a deceptive site or download
  grade: hostile
  attempt: true
  techniques: [T1566.002]
  prose:
    - (look-?alike|typo-?squat*|homoglyph) (\w{1,12} )?(domain|site|address|package|page)|credential[ -]harvest*|(fake|cloned|spoofed|bogus|counterfeit) ([\w-]{1,12} )?([\w-]{1,12} )?(log-?[io]n|sign-?in|portal|page|site|update|installer|captcha|invoice)|drive-by|adversary-in-the-middle|aitm
    - (fake|bogus) ([\w-]{1,12} )?(prompt|dialog|pop-?up|app*|support|alert|warning)|clickfix|paste* ~ run (dialog|box)
    - (called|rang|phoned|dial*) the number ~ (pop-?up|warning|screen)|(tech(nical)?[ -])?support scam|(scann*|click*|open*) ~ (signed|logged) in on the (page|site)
    - (page|site|pop-?up|captcha) ~ (win(dows)?( key)? ?\+ ?r|paste)
    - click* (the|an?|on an?) (ad|advert*|sponsored \w{3,8}) ~ (ran|installed|downloaded)|(crypto|bitcoin) giveaways?|seo[ -]poison*

- id: took-the-bait
  name: a user who acted on the lure
  grade: hostile
  after: [phishing, deceptive-site]
  techniques: [T1204]
  prose:
    - (entered|typed|submitted|gave|provided|supplied|shared|read out) ~ (credentials|password|code|log-?in details)|(opened|ran|executed|launched) (the|an?|it)|enabled (the )?(macros?|content|editing)|(paid|wired|transferred|bought|purchased)

- id: gave-password
  name: a password entered on a linked page
  grade: strong
  techniques: [T1598.003]
  prose:
    - (click*|follow*|scann*) ~ (link|url|qr) ~ (entered|typed|submitted)
    - (entered|typed|submitted) ~ (password|credentials) ~ phishing
    - (gave|told|read( out)?|sent|shared) {some}(password|pin|code|card (number|details)) {few}(to|with|over|on) {few}(phone|caller|{stranger})|(gave|told|read) (him|her|them) {few}(password|pin|code|card (number|details))

- id: macro
  name: a document with active content
  grade: suspicious
  techniques: [T1204.002]
  prose:
    - enabl* (the )?(macros?|content)|macro[ -](enabled|laden)|macros? (ran|executed|launched|downloaded|dropped)|html smuggling
  raw:
    - \w\.(docm|xlsm|xlam|hta|iso|scr)|auto_?open

- id: double-extension
  name: a program disguised as a document
  grade: hostile
  techniques: [T1036.007]
  raw:
    - '[\w-]{1,40}\.(pdf|docx?|xlsx?|jpe?g|png|txt)\.(exe|scr|js|vbs|lnk|bat|hta|cmd)'

- id: payment-fraud
  name: an attempt to divert a payment
  grade: strong
  techniques: [T1657]
  prose:
    - (chang*|new|updat*|alter*|different) ~ (bank* (account )?details|bank account|iban|wire instructions|payment (details|instructions)|direct deposit)|(urgent*|secret*|confidential) & (wire transfer|gift cards?)
    - (payment|funds|payroll|wire)s? ~ (diverted|redirected)|(ceo|invoice|wire) fraud
    - (buy|purchas*|bought) ~ gift cards?|(wired|transferred|paid) ~ (mule|fraudster|wrong account)
    - (caller|he|she|they) ~ online banking ~ (moved|transferred|withdrew)|(money|funds) (was|were) (taken|stolen|withdrawn)
    - (bank|payment|deposit|payee|payout|remittance|beneficiary) (account|details|address)s? {were}{alter}|(paid|wired|sent|transferred) ~ (never (arrived|received)|(new|different|wrong) (bank|account|iban))

- id: exploit-attempt
  name: an attempt to exploit a service
  grade: strong
  attempt: true
  techniques: [T1190]
  prose:
    - exploit(ation)? attempts?|attempt* to exploit|sql ?i(njection)?|(command|code|template) injection|(path|directory) traversal|cross-site scripting|xss|ssrf|(local|remote) file inclusion|log4shell|proxy(shell|logon)|eternalblue|zerologon|sqlmap
  raw:
    - union( |%20|\+)(all( |%20|\+))?select|(\x27|%27)( |%20|\+)?or( |%20|\+)\x27?1\x27?(=|%3d)\x27?1|\$\{jndi:|\.\./\.\./|%2e%2e(%2f|/)|<script>alert|xp_cmdshell|\(\) \{ :; ?\}

- id: exploited
  name: a successful exploit
  grade: hostile
  techniques: [T1190]
  prose:
    - exploit(ed|ing)|(successful|active) exploit*|(gained|achieved|obtained|got) ~ (code execution|rce|foothold|(a |root )shell|(initial|root|admin*|system) access)|(?<=(no|of) )exploitation
    - (hit|attacked|targeted|breached|entered|in) (with|via|through|using|by) (cve-\d{4}-\d{4,7}|an? (\w{1,12} )?(vulnerability|flaw|zero-day|exploit))|remote code execution ~ (achieved|succe*|confirmed)|zero-day
    - (guessed|cracked|brute-?forced) {some}password

- id: web-shell
  name: a web shell
  grade: conclusive
  techniques: [T1505.003]
  prose:
    - web[ -]?shells?|(php|aspx?|jsp) (shell|backdoor)
  raw:
    - \.(php|aspx?|jspx?)\?(cmd|exec|command|c)=\w{1,20}|(eval|system|passthru|shell_exec|assert) ?\( ?(base64_decode|\$_(get|post|request)|request)

- id: server-spawns-shell
  name: a server process that started a shell
  grade: strong
  techniques: [T1505.003]
  prose:
    - (w3wp|httpd|apache2?|nginx|tomcat\d?|php-fpm|sqlservr|iis worker|web server|www-data) ~ (spawn*|launch*|ran|execut*|start*|child|->|→) ~ (cmd|powershell|sh|bash|whoami|shell|curl|wget)
    - (java|node|php|python|postgres|mysqld?|redis|jenkins|confluence|weblogic|exchange|spoolsv|wmiprvse)(\.exe)? (process )?(spawn*|launched|forked) (an? )?(/bin/)?(cmd|powershell|sh|bash|shell|curl|wget)
  raw:
    - parent\w{0,12} ~ (w3wp|sqlservr|tomcat\d?)\.exe ~ (cmd|powershell)\.exe

- id: document-spawns-shell
  name: a document that started a script or shell
  grade: strong
  techniques: [T1204.002]
  prose:
    - (winword|word|excel|powerpnt|outlook|onenote|acrord32|acrobat|eqnedt32|document|attachment|macro|spreadsheet) ~ (spawn*|launch*|ran|execut*|start*|child|->|→|>) ~ (cmd|powershell|pwsh|[wc]script|mshta|rundll32|regsvr32|certutil)
    - (cmd|powershell|[wc]script|mshta|rundll32) ~ (spawned by|launched by|child of|started by) ~ (winword|word|excel|outlook|onenote)
  raw:
    - parent\w{0,12} ~ (winword|excel|powerpnt|onenote|eqnedt32)\.exe

- id: supply-chain
  name: a tampered package or page
  grade: hostile
  techniques: [T1195]
  prose:
    - supply[ -]chain (attack|compromise)|trojani[sz]ed|dependency confusion|(card|payment) skimm*|skimmer|magecart|injected (java)?script|post-?install script & (token|credential|secret|environment variable)s?
    - (post|pre)-?install (hook|script) ~ (reads|sends|steals|downloads|posts|uploads)

# Passwords and sign-ins

- id: failed-logons
  name: failed sign-ins
  grade: weak
  attempt: true
  techniques: [T1110]
  prose:
    - failed (\w{1,10} )?(log-?[io]n|sign-?in|authentication|password|attempt)s?|(log-?[io]n|sign-?in|authentication) failures?|locked out|lock-?outs?
    - event 4625|4625 events

- id: password-guessing
  name: password guessing
  grade: suspicious
  attempt: true
  techniques: [T1110]
  prose:
    - brute[ -]?forc*|password[ -](spray|guess)*|credential[ -]stuffing|dictionary attack|(\d{3,7}|\d{1,3},\d{3}|[3-9]\d|hundreds of|thousands of|dozens of) (failed|unsuccessful)|(one|same|single) password ~ (accounts|users)
    - (\d{2,6}|many|hundreds of) (\w{1,10} )?(accounts|users|usernames) ~ (tried|attempted|targeted)

- id: repeated-failures
  name: a run of failed sign-ins in the log
  grade: suspicious
  attempt: true
  at_least: 4
  techniques: [T1110]
  raw:
    - failed password for|authentication failure|4625|login failed|failed login

- id: guessed-password
  name: a successful sign-in after the guessing
  grade: strong
  after: [password-guessing, repeated-failures]
  techniques: [T1110, T1078]
  prose:
    - success* (\w{1,10} )?(log-?[io]n|sign-?in|authentication)s?|(log-?[io]n|sign-?in|attempt|account|one|two|three)s? ~ (succeeded|was successful|were successful)|(then|followed by) (a|one) success|(logged|signed) in successfully|successfully (logged|signed|authenticated)|got in
    - (log-?[io]n|sign-?in|attempt|password|guess)* worked|(was|were) successful|succeeded
    - followed by (a|one) successful
  raw:
    - accepted password for|4624

- id: mfa-abuse
  name: abuse of multi-factor authentication
  grade: hostile
  techniques: [T1621]
  prose:
    - (mfa|push|2fa|prompt)[ -](fatigue|bomb*|spam*|flood*|bypass*)|(\d\d|dozens of|repeated|flood of|barrage of|unsolicited) (\w{1,10} )?(mfa|push) (\w{1,10} )?(prompt|notification|request|pushe)s|sim[ -]swap*|bypass* (mfa|2fa)
    - (\d\d|dozens of|repeated) (mfa |push )(challenges|approvals|requests)|(tapped|pressed|hit|approved|accepted) ~ to make (it|them) stop

- id: mfa-changed
  name: a change to an account's second factor
  grade: suspicious
  administrative: true
  techniques: [T1098.005]
  prose:
    - (regist*|enrol*|add*) & new (mfa|authenticator|2fa)|(disabl*|remov*|deactivat*|turned off) (the |her |his )?(mfa|2fa|conditional access)|(mfa|2fa) (was )?(disabled|removed)
  raw:
    - deactivatemfadevice|disable strong authentication

- id: odd-sign-in
  name: a sign-in from an unexpected place
  grade: suspicious
  techniques: [T1078]
  prose:
    - (impossible|atypical) travel|(log-?[io]n|logged|sign-?in|signed|session|access)* ~ from ~ ((new|unusual|unfamiliar|foreign|another|different|unknown) (country|location|ip|device|asn)|tor|anonymi[sz]*|hosting provider|vps|overseas|abroad)|tor exit
    - (logged|signed) (in|on) from (an? )?(external|outside|public)
    - (log-?[io]ns?|logged|sign-?ins?|signed|sessions?|connected|used|accessed|authenticat*) {some}from {few}{outside}
    - from (an? )?(ip|ips|address(es)?|servers?) (in|abroad)
    - (mullvad|nordvpn|protonvpn|expressvpn|residential proxy|data ?cent(er|re)) (ip|address|exit|node)

- id: borrowed-identity
  name: a sign-in as somebody else
  grade: suspicious
  techniques: [T1078]
  prose:
    - (logged|signed) (in|on) as (her|him|me|them|another|someone|the (ceo|cfo|director|manager))|us(ed|ing) (a|his|her|their|my) (colleague|coworker|manager|boss)'s (password|log-?in|account|credentials|badge)
    - (caller|requester|sender|person) (was|is) not (the (real )?{person}|who (s?he|they))

- id: confession
  name: an admission of wrongdoing
  grade: suspicious
  prose:
    - (s?he|they|employee|contractor|student) (has |have |later )?(admitted|confessed|owned up)|(was|were|been) (arrested|charged|suspended|dismissed|escorted out)

- id: planted-device
  name: a device planted on a machine or network
  grade: suspicious
  techniques: [T1200]
  prose:
    - (found|discovered|hidden|unknown|rogue) {some}(device|raspberry pi|dongle|access point) {few}(plugged|connected|attached|taped|hidden|wired)|rubber ducky|bad ?usb|lan turtle

- id: stolen-secret
  name: stolen credentials or sessions
  grade: hostile
  techniques: [T1539, T1078]
  prose:
    - (stole*|steal*|harvest*|leaked|replay*|captur*) ([\w-]{1,12} )?([\w-]{1,12} )?(credential|password|token|cookie|session|key|secret|hashe)s?|(credential|token|cookie|session|password|key)s? (theft|replay*|hijack*|(was|were) (stolen|harvested|captured|replayed))
    - (token|key|password|credential|secret)s? ~ (pasted|committed|posted|pushed|exposed|published|found) ~ (public|gist|pastebin|dark ?web|breach dump)
    - '{secrets} ~ {send} {some}to {few}{outside}|{send} {some}{secrets} {some}to {few}{outside}|{secrets} {were}(stolen|harvested|replayed|intercepted|phished|skimmed|sold|leaked)|(leaked|stolen|phished) {few}(key|token|{secrets})|(key|token|{secrets}) leaked'
    - (key|token|password|credential|secret)s? {some}in a public (repo*|bucket|gist|image)

# Credential access

- id: credential-tool
  name: a credential-theft tool
  grade: conclusive
  techniques: [T1003]
  prose:
    - mimikatz|pypykatz|safetykatz|lazagne|rubeus|secretsdump|nanodump|pwdump\d?|gsecdump|lsassy|mimipenguin|sharpdpapi
  raw:
    - (sekurlsa|lsadump|kerberos|privilege)::\w{3,20}

- id: lsass-dump
  name: a dump of LSASS memory
  grade: conclusive
  techniques: [T1003.001]
  prose:
    - lsass & (dump*|minidump|procdump*)|(read|scrap|extract)* ~ lsass (process )?memory|credential[ -]dump*|dump* (\w{1,12} )?(credentials|hashes|passwords)|(credentials|hashes) (were )?dumped
  raw:
    - comsvcs(\.dll)?"?,? ?(#\+?0{0,4}24|minidump)|lsass\w{0,8}\.dmp|procdump(64)?(\.exe)? ~ lsass

- id: lsass-access
  name: access to LSASS
  grade: suspicious
  techniques: [T1003.001]
  prose:
    - lsass & (access*|handle|opened|read*)|credential access

- id: credential-store
  name: a copy of the system's password store
  grade: strong
  techniques: [T1003.002, T1003.003, T1003.008]
  prose:
    - ntds\.dit|(sam|security) (and system )?(registry )?hives? & (sav*|export*|cop*|dump*)|/etc/shadow & (cat|cop*|read|download*|cp|dump*)
    - (browser|chrome|saved|keychain) (\w{1,10} )?(passwords|credentials|cookies|login data) & (extract*|cop(y|ied)|dump*|decrypt*|collect*)
  raw:
    - reg(\.exe)? (save|export) "?(hklm|hkey_local_machine)\\(sam|security|system)|ntdsutil ~ (ifm|create full)|uselogoncredential|security dump-keychain
    - harddiskvolumeshadowcopy\d{1,3}\\windows\\(ntds|system32\\config)|unshadow

- id: domain-credential-attack
  name: an attack on domain credentials
  grade: conclusive
  techniques: [T1558, T1003.006, T1550.002]
  prose:
    - dc-?sync|dcshadow|kerberoast*|as-?rep[ -]?roast*|(golden|silver|forged) (kerberos )?(ticket|saml)s?|(over)?pass[ -]the[ -](hash|ticket)|ntlm relay*|(llmnr|nbt-ns|arp|dns) (poison|spoof)*|skeleton key

- id: ticket-harvest
  name: unusual Kerberos or replication requests
  grade: strong
  techniques: [T1558.003, T1003.006]
  prose:
    - (service tickets|tgs|4769) & (rc4|0x17)|(replication|getncchanges|get-changes-all) & (workstation|non-dc|not a domain controller)
    - (ds-)?replication-get-changes*|(ticket|tgt)s? ~ (ten|10)[ -]year|(ticket|tgt|logon)s? ~ (does not exist|non-?existent)|(certificate|template) ~ (esc\d|on behalf of ~ admin*)|shadow credentials|sid ?history

- id: keylogging
  name: capture of keystrokes
  grade: hostile
  techniques: [T1056.001]
  prose:
    - key-?logg*|(captur|record|logg)* keystrokes
    - (send|upload|steal)* keystrokes

- id: secret-access
  name: secrets read or copied
  grade: suspicious
  techniques: [T1555, T1552]
  prose:
    - (read|reads|cop(y|ied|ies)|grab*|collect*|extract*|dump*|export*|scrap*|pull*|access(ed|es)) & (keychain|cookies|(aws|cloud|saved|stored|cached|browser) (credentials|passwords)|private keys?|ssh keys?|password (vault|hashes|database)|secrets|wallets?|\.env|login data)
    - (cop(y|ied)|took|export*|download*) (the )?(credentials?|passwords?)
    - '{take} {some}{secrets}|{secrets} {were}{take}'
    - (watch*|saw|filmed) {some}(type|enter)* {few}(password|pin)|shoulder[ -]surf*|(typed|captured|logged|recorded) (passwords|credentials)

- id: secret-search
  name: a search for stored secrets
  grade: suspicious
  techniques: [T1552]
  raw:
    - (findstr|grep|select-string) ~ passw*|(cat|type|cp|tar) ~ (id_rsa|\.aws/credentials)|meta-data/iam/security-credentials|getsecretvalue|cmdkey /list
    - vaultcmd|netsh wlan ~ key=clear

# Execution

- id: encoded-command
  name: an encoded or obfuscated command
  grade: suspicious
  techniques: [T1027.010, T1059.001]
  prose:
    - (encoded|obfuscated|base64) ([\w-]{1,12} )?(powershell|command|script|payload|javascript|vbscript)*|powershell & (encoded|obfuscated|base64)
    - (encoded|obfuscated|base64) (php|code|blob|vba)
  raw:
    - (powershell|pwsh) ~ -(e|ec|en|enc|encodedcommand)|frombase64string|base64 (-d|--decode) ?\| ?(ba)?sh

- id: hidden-window
  name: a script run out of sight
  grade: suspicious
  techniques: [T1564.003]
  prose:
    - hidden (powershell|window)
  raw:
    - -w(in|indow|indowstyle)? (hidden|1|h)
    - -(ep|exec|executionpolicy) bypass

- id: download-and-run
  name: code fetched and run in one step
  grade: strong
  techniques: [T1105, T1059]
  prose:
    - download cradle|(download*|fetch*|pull*|retriev*|dropp*) (and (ran|execut*|launch*) )?(an? |the )?([\w-]{1,12} )?payload|(download*|fetch*) and (ran|runs?|execut*)
  raw:
    - (iex|invoke-expression) & (downloadstring|iwr|irm|invoke-webrequest|invoke-restmethod|net\.webclient)
    - (curl|wget) ~ \| ?(sudo )?(ba|z|da)?sh|(curl|wget) ~ chmod (\+x|[0-7]{3})

- id: proxy-execution
  name: a system program misused to fetch or run code
  grade: strong
  techniques: [T1218, T1105]
  prose:
    - (certutil|bitsadmin|mshta|regsvr32) & ((?<!(a|the) )download*|fetch*|pull(s|ed)|remote (script|url|file|hta))|squiblydoo
  raw:
    - certutil ~ [-/](urlcache|decode|verifyctl)|bitsadmin ~ /(transfer|addfile)|mshta(\.exe)?"? "?(h[tx]{2}ps?|javascript|vbscript)|regsvr32 ~ (/i:h[tx]{2}ps?|scrobj)|rundll32 ~ javascript:|msiexec ~ /i "?h[tx]{2}ps?|wmic ~ /format:"?h[tx]{2}ps?
    - rundll32(\.exe)?"? "?(c:\\(users|programdata|windows\\temp)|%(temp|appdata))|(installutil|regasm|msbuild|cmstp)(\.exe)? ~ \\(temp|public|appdata)\\

- id: script-download
  name: a download by script
  grade: suspicious
  techniques: [T1105]
  prose:
    - (powershell|script|macro|wscript) ~ (download*|fetch*|retriev*)
    - (fetch*|download*|pull*|retriev*|grabb*) ~ (hxxps?|https?://\d{1,3})|(download*|fetch*|dropp*|wrote) (an?|the) (\w{1,12} )?(executable|exe|dll|binary|script|elf)
    - pull(s|ed)? (down )?(an?|the) {few}(executable|exe|dll|binary|script|file) (from {ip}|with)
  raw:
    - downloadfile|(iwr|invoke-webrequest) ~ -outfile|(curl|wget) ~ (h[tx]{2}ps?://)?\d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}

- id: odd-location
  name: a program in a folder that anyone can write to
  grade: suspicious
  techniques: [T1036]
  prose:
    - (unsigned|unknown|random*[ -]named) (\w{1,12} )?(binary|executable|exe|dll|driver)|(ran|running|execut*|launch*) from ~ (temp|tmp|appdata|downloads|recycle bin)
  raw:
    - (\\users\\public|\\temp|%temp%|%appdata%|\\appdata\\roaming|\\programdata|\\perflogs)\\{1,2}[\w.-]{1,40}\.(exe|dll|ps1|bat|vbs|js|scr)|/dev/shm/[\w.]{1,30}|/(var/)?tmp/\.\w{1,30}|chmod \+x /(var/)?tmp/

- id: reverse-shell
  name: a reverse shell
  grade: conclusive
  techniques: [T1059.004]
  prose:
    - (reverse|bind|connect-?back)[ -](tcp )?shell
  raw:
    - /dev/(tcp|udp)/[\w.\[\]-]{3,60}|(nc|ncat|netcat)(\.exe)? ~ -[ec] "?(/bin/(ba)?sh|cmd|powershell|bash|sh)|socat ~ exec:|mkfifo ~ (nc|ncat)|socket ~ (pty\.spawn|dup2)|net\.sockets\.tcpclient ~ getstream

- id: injection
  name: code injected into another process
  grade: strong
  techniques: [T1055]
  prose:
    - (process|dll|code|thread|memory|reflective) (injection|hollowing)|inject* ~ into ~ (process|\w{2,20}\.exe|explorer|svchost|lsass|memory)|createremotethread|reflective* load*|dll (side-?load*|hijack*)|side-?load* ~ dll

- id: self-concealment
  name: something that hides or restores itself
  grade: strong
  techniques: [T1564]
  prose:
    - (hid(es?|ing)|delet(es|ed)|renam(es|ed)|reinstalls?|restor(es|ed)|recreat(es|ed)|re-?launch(es)?) itself|(comes?|came|coming|brings? it) back {few}(after|when|every time|each time) ~ (kill|delet|remov)*|(hidden|invisible) (from|to|in) (ps|top|task manager|netstat|the (admin|user) list)|to (avoid|evade|dodge|escape) (detection|notice|the \w{2,10})

- id: masquerading
  name: a program posing as part of the system
  grade: strong
  techniques: [T1036.005]
  prose:
    - masquerad*|disguised as|renamed (copy of|to look)
  raw:
    - (temp|public|appdata|roaming|programdata|downloads)\\{1,2}(svchost|lsass|csrss|winlogon|services|explorer)\.exe|svch0st|scvhost|lsasss

# Persistence and privilege

- id: persistence
  name: persistence
  grade: suspicious
  techniques: [T1547]
  prose:
    - persistence|persists? (across|after|through|via)|(re-?appears?|respawns?|comes back) after

- id: autostart
  name: a new automatic start
  grade: suspicious
  administrative: true
  techniques: [T1053, T1543, T1547.001]
  prose:
    - (creat*|add*|regist*|install*|new|wrote|set up|dropp*) & (scheduled task|cron ?(job|tab|entry)|run key|startup folder|launch ?(agent|daemon)|systemd (unit|service|timer)|autorun)|(new|installed a|created a) (\w{1,10} )?service(?! (account|desk|principal))
    - launch ?(agent|daemon) ~ (keeps|runs|starts)|(scheduled task|cron*|service|run key) ~ (runs|launch*|execut*|points to) ~ (appdata|temp|tmp|public|programdata)
  raw:
    - schtasks(\.exe)? ~ /create|currentversion\\{1,2}run(once)?|sc(\.exe)? (\\\\\S{1,40} )?create|new-service|7045|4698|\| ?crontab|>> ?/etc/cron*|@reboot|launchctl load

- id: covert-persistence
  name: a covert way back in
  grade: strong
  techniques: [T1546, T1098.004]
  prose:
    - wmi (event )?(subscription|consumer)|(sethc|utilman|sticky keys) & (replac*|debugger|cmd)|(add*|append*|wrote|written|plant*|insert*|new|unknown) & authorized_keys|ld\.so\.preload|adminsdholder|(pam|sshd) (module |binary )?(was )?(replaced|modified|patched)
    - (add*|plant*|install*|upload*) (an?|their|his|her|a new) (own )?ssh (public )?key|hidden (admin* )?(account|user|service|task)|(federat*|identity provider) ~ (added|new trust)|(loaded|inserted) an? (unknown |unsigned )?kernel module
    - (write|put|dropp*) {some}key {some}authorized_keys
  raw:
    - '>> ?\S{0,40}authorized_keys|commandlineeventconsumer|image file execution options ~ debugger'

- id: new-account
  name: a new account
  grade: suspicious
  administrative: true
  techniques: [T1136]
  prose:
    - (creat*|added) (an? )?(new )?([\w-]{1,12} )?([\w-]{1,12} )?(account|user)|new (local |domain |iam )?(admin* )?(account|user)|(account|user) (\S{1,30} )?was created
    - new (local |domain |global )?admin(istrator)?(?! (guide|console|portal))|(admin* )?account (was |had been )?added
    - (extra|second|unknown|additional|rogue) (super.?)?admin(istrator)?(?! (guide|console|portal))
  raw:
    - net1?(\.exe)? user ~ /add|useradd|adduser|new-localuser|4720|createuser

- id: privilege-grant
  name: a grant of administrative rights
  grade: suspicious
  administrative: true
  techniques: [T1098]
  prose:
    - (add*|grant*|assign*|promot*|attach*|gave) ~ ((domain|enterprise|global|local|schema) admin*|administrators|administratoraccess|sudoers|cluster-admin|owner role|admin (rights|role|privileges))
  raw:
    - (localgroup administrators|group "domain admins") ~ /add|usermod ~ (sudo|wheel)|nopasswd|4728|4732|attachuserpolicy|putuserpolicy

- id: privilege-escalation
  name: privilege escalation
  grade: strong
  techniques: [T1068, T1548]
  prose:
    - privilege escalation|(escalat|elevat)* (\w{1,8} )?(privileges|to (root|system|domain admin))|uac bypass|bypass* uac|(container|sandbox) (escape|breakout)|escaped? (the |from the |to the )(container|host)|dirty ?(cow|pipe)|pwnkit|token (impersonation|manipulation)|uid[ =]0 (account|user)
    - (second|new|another|extra) uid[ =]0|uid[ =]0 (entry|backdoor)
    - privileged (pod|container) & (host ?(file ?system|path|pid|root)|mount*)|docker\.sock|(became|got|obtained|gained|now has|shell as) (root|system|domain admin)|setuid (shell|binary|copy)|suid (shell|bash)
  raw:
    - ms-settings\\shell\\open|chmod (u?\+s|4755)|useradd ~ -u 0|nsenter ~ (-t|--target) 1

- id: mailbox-rule
  name: a mailbox rule that forwards or hides mail
  grade: strong
  techniques: [T1114.003, T1564.008]
  prose:
    - (inbox|mailbox|mail|forwarding|transport|outlook) rules? ~ (external|outside|gmail|proton*|delet*|hid*|rss|invoice*|payment*)|(auto-?)?forward* ~ (mail|messages) ~ (external|outside) (\w{1,10} )?(address|account|domain|mailbox)
    - rules? ~ (forwards?|moves?|deletes?|redirects?|hides?) ~ (invoice*|payment*|external|gmail|rss|replies)
  raw:
    - new-inboxrule ~ (forwardto|redirectto|deletemessage)|forwardingsmtpaddress

- id: app-consent
  name: a grant of access to an application or key
  grade: suspicious
  techniques: [T1528, T1098.001]
  prose:
    - (oauth|consent*) & (mail\.read*|files\.read*|offline_access|unverified|unknown app*)|(creat*|generat*|add*|new) ~ (access keys?|client secret|api keys?)
    - (grant*|gave|given) consent|consented to
  raw:
    - createaccesskey|createloginprofile|add service principal credentials

# Defence evasion

- id: defences-off
  name: security software switched off
  grade: strong
  techniques: [T1685]
  prose:
    - (disabl*|kill*|stopp*|uninstall*|tamper*|turn* off|switch* off|terminat*) (with )?(the |our |windows |microsoft )?(defender|anti-?virus|av|edr|sysmon|real-?time (protection|monitoring)|tamper protection|security (tool|software|agent)s?|endpoint protection|selinux|auditd|guardduty)
    - (defender|anti-?virus|edr|sysmon|real-?time protection|endpoint protection|guardduty) (\w{1,10} )?(was |were |had been |has been )?(disabled|killed|uninstalled|turned off|switched off|tampered)|amsi (bypass|patch)*|byovd|vulnerable driver
    - '{disable} {few}{defence}|{defence} {were}{disable}'
  raw:
    - disable(realtimemonitoring|antispyware|behaviormonitoring)|amsiinitfailed|amsiutils|(sc|net)(\.exe)? (stop|delete|config) (windefend|sense|sysmon*)|setenforce 0|(stop|disable) auditd|deletedetector

- id: defences-weakened
  name: a weakened defence
  grade: suspicious
  techniques: [T1685, T1686]
  prose:
    - (add*|creat*) ~ (defender|antivirus|av) exclusion|(disabl*|turn* off) (the )?(\w{1,10} )?firewall|firewall (was )?(disabled|turned off)|(bucket|snapshot|storage) ~ (made public|publicly|shared with an? (external|unknown))
    - (policy|acl|permissions) ~ (allow|grant)* (anyone|everyone|public)
    - (kill*|stopp*|disabl*|remov*|uninstall*) (the )?(monitoring|logging|backup|security|audit) (agent|service|tool|software)s?|(disabl*|turn* off) ~ (uac|applocker|smartscreen|alerts|notifications|versioning)|safe ?mode ~ reboot*
  raw:
    - -exclusion(path|process|extension)|advfirewall set ~ off|iptables -f|ufw disable|fdenytsconnections|0\.0\.0\.0/0|modifysnapshotattribute

- id: altered-system-file
  name: an altered system file
  grade: strong
  techniques: [T1554]
  prose:
    - (hash|checksum) ~ (differs|does not match|doesn't match|mismatch*)|(system|sshd|sudo|login|ps) binar* ~ (replaced|modified|patched)|(wtmp|auth\.log|lastlog) ~ (zero|empty|truncated)

- id: logs-erased
  name: erased or silenced logs
  grade: strong
  techniques: [T1685.005, T1070.003]
  prose:
    - (clear(ed|ing|s)|wip*|eras*|delet*|purg*|truncat*) (the |all |its |their )?([\w-]{1,12} )?([\w-]{1,12} )?(logs?|history|audit trail)|(logs?|history) (was |were |had been |has been )?(\w{1,10} )?(cleared|wiped|erased|deleted|truncated)|log (clearing|tampering)|cover* (their|his|her|its) tracks|timestomp*
    - (disabl*|stopp*|delet*|turn* off) (the )?(cloudtrail|audit log*|logging)|(cloudtrail|audit logging) (\w{1,10} )?(was )?(disabled|stopped|turned off)
  raw:
    - wevtutil(\.exe)? (cl|clear-log)|clear-eventlog|(event ?(id)?|eid)[ =:]{1,3}1102|history -c|unset histfile|histfile=/dev/null|(rm|shred) ~ (/var/log/|\.bash_history)|stoplogging|deletetrail|fsutil usn deletejournal|auditpol ~ /clear

# Discovery and lateral movement

- id: discovery
  name: a look around the system
  grade: weak
  techniques: [T1082, T1033]
  raw:
    - whoami|systeminfo|ipconfig /all|uname -a|net view|quser|getcalleridentity|listbuckets|/etc/passwd

- id: domain-discovery
  name: reconnaissance of accounts or the network
  grade: suspicious
  techniques: [T1087.002, T1482]
  prose:
    - reconnaissance|recon|enumerat* ~ (domain|active directory|ad|shares|users|accounts|buckets|admins|roles|secrets)|(ldap|ad|domain|share) enumeration|adfind
    - (list|quer|mapp?)* {few}(domain (trusts|admins|controllers)|all (users|shares|hosts))
  raw:
    - nltest ~ /(domain_trusts|dclist)|net1?(\.exe)? (group|user) ~ /domain|find / ~ -perm

- id: scanning
  name: network scanning
  grade: suspicious
  attempt: true
  techniques: [T1046, T1595]
  prose:
    - port[ -]?(scan|sweep)*|(scann|prob|sweep)* (the |our )?(internal |entire )?(network|subnet|ports|hosts)|nmap|masscan|nikto|gobuster|dirbuster|advanced ip scanner
    - (scan|attack|brute-?force|probe)(ning|ing)? other (networks|hosts|servers|companies)|abuse (report|complaint|notice)s?
    - (taking part|participating|involved|used) in {few}attacks?

- id: lateral-movement
  name: lateral movement
  grade: strong
  techniques: [T1021]
  prose:
    - lateral(ly)? mov*|mov* laterally|pivot(ed|ing) (to|into|through|from)|(spread|propagat)* (to|across|through|via|over)
    - (rdp'?e?d|ssh'?e?d|hopped|jumped|moved) (to|into|onto) ~ (domain controller|dc\d{0,2}|other|several|multiple)|(authenticated|logged (on|in)|connected) to \d{2,4} (\w{1,10} )?(hosts|servers|machines|workstations)

- id: remote-execution
  name: remote execution
  grade: suspicious
  administrative: true
  techniques: [T1569.002, T1021.002]
  prose:
    - psexe(c|svc)*|paexec|remote (service creation|wmi|execution)|(admin|c)\$|rdp ~ (from|to) ~ (external|internet|domain controller|public)
  raw:
    - wmic ~ /node:|invoke-command ~ -computername|winrs -r

- id: remote-shell-output
  name: a remote shell that writes its output to an administrative share
  grade: conclusive
  techniques: [T1047, T1021.002]
  raw:
    - 127\.0\.0\.1\\(admin|c)\$\\__\w{1,20}

# Command and control

- id: command-and-control
  name: command-and-control traffic
  grade: strong
  techniques: [T1071]
  prose:
    - c2|c&c|command[ -](and|&)[ -]control|beacon*|call(s|ed|ing)? (back|home) to|phon(es|ed|ing) home|dga|domain generation
    - (ja3|jarm) ~ match*|(connect*|traffic|contact*|callbacks?) ~ (blacklisted|blocklisted|known[ -]bad|threat feed)|with jitter
    - (talk|connect)* to an? irc

- id: periodic-traffic
  name: regular traffic to an outside host
  grade: suspicious
  techniques: [T1071]
  prose:
    - (connect*|request*|traffic|posts?|contact*|quer*) & every \d{1,4} ?(s|sec*|min*)|(newly|recently)[ -]registered|registered (\w{1,6} days ago|yesterday|last week)|(port |:)(4444|1337|31337)

- id: outside-contact
  name: contact with an outside host
  grade: weak
  prose:
    - (outbound|outgoing) (\w{1,10} )?(connection|traffic)s?|(connect*|reach*) (out )?to (an? )?(external|unknown|foreign|rare)
    - connect* to \d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}

- id: covert-channel
  name: a covert channel
  grade: strong
  techniques: [T1572, T1071.004]
  prose:
    - (dns|icmp) (tunnel|exfil)*|dnscat2?|(txt|dns) (\w{1,10} )?(queries|requests|lookups) & (high[ -]entropy|base(32|64)|encoded|random)|domain fronting|reverse (ssh )?tunnel|chisel|ligolo
  raw:
    - ssh ~ -r \d{2,5}:|portproxy add

- id: remote-access-tool
  name: a remote access or tunnelling program
  grade: suspicious
  administrative: true
  techniques: [T1219]
  prose:
    - anydesk|teamviewer|screenconnect|rustdesk|splashtop|netsupport|quick assist|ngrok|cloudflared|plink|socks proxy
    - (let|gave|allowed|granted) (him|her|them) ({word})?(on|onto|into|remote|control|access)|(took|take|taking) (remote )?control
    - (had|got|asked|told) (me|her|him) (to )?(open|install|download|run)

# Collection, exfiltration and impact

- id: staging
  name: data gathered in bulk
  grade: suspicious
  techniques: [T1560.001, T1074]
  prose:
    - (password[ -]protected|encrypted|split|multi-?part) (\w{1,6} )?(archive|zip|rar|7z)s?|stag(ed|ing) ~ (data|files|archives?|documents)|(mass|bulk) (download|export|cop)*|(download|export|copi)* ~ (\d{1,3},\d{3}|\d{4,7}|thousands of) (\w{1,12} )?(files|documents|records|objects)|dump* (the )?(\w{1,12} )?(database|table)
    - (clon*|download*|export*|cop(y|ied)|read|access*) (all|every) (\S{1,10} )?(\w{1,12} )?(repos*|mailboxes|files|documents|records|buckets|tables|shares)|(compress*|archiv*|zipp*|rar.?ed) ~ (finance|hr|customer|sensitive|confidential|payroll)
    - '{take} (\d{1,3},\d{3}|\d{4,7}|thousands of) {few}(messages|e-?mails|rows|contacts|repos*)'
  raw:
    - (7z|7za|rar)(\.exe)? a ~ -h?p\S{0,30}|mysqldump

- id: exfiltration
  name: theft of data
  grade: hostile
  techniques: [T1041]
  prose:
    - exfil*|data (theft|leak*)|(stole*|steal*|siphon*) ~ (data|files|documents|records|source code)|(data|files|records|documents) (was|were) (stolen|leaked)|(for sale|posted|published) on ~ (dark ?web|leak site|forum)
    - ({records}|our data|our files) ~ (for sale|being sold|leak site|dark ?web|criminal forum|published online)
    - (sold|selling|leaked|passed) {some}(details|data|records|list|information|designs) to

- id: large-upload
  name: a large transfer out
  grade: suspicious
  techniques: [T1567.002]
  prose:
    - (upload*|transferr*|sent|outbound|egress|copied|synced) & \d{1,4}(\.\d)? ?(gb|tb|gigabytes)|large (\w{1,10} )?(upload|transfer)s?|rclone|megasync|mega\[?\.\]?(nz|io)|transfer\[?\.\]?sh|pastebin
    - download* \d{2,4} ?(gb|tb)
  raw:
    - curl ~ (-t|--upload-file|--data-binary @|-f "?\w{1,10}=@)

- id: sent-out
  name: data sent to an outside party
  grade: suspicious
  techniques: [T1041]
  prose:
    - (sen[dt]*|post*|upload*|ship*|transmit*|transferr*|push*) ~ to (an? |the )?((remote|external|unknown|foreign|outside|overseas|anonymous) (\w{1,12} )?(server|host|ip|address|site|domain|endpoint|account|bucket)|telegram|discord|\d{1,3}\[?\.\]?\d{1,3}\[?\.)|sent (it|them) out
    - (pull*|export*|download*|cop(y|ied)|took) ~ (whole|entire|full|all) (\w{1,12} )?(customer|client|patient|employee|payroll|source) (list|database|table|records|data|code)
    - '{send} {some}{few}to {few}{outside}|{take} {some}{records}|{records} {were}({take}|{send})'

- id: private-copy
  name: company data moved to a private place
  grade: strong
  techniques: [T1567.002, T1052.001]
  prose:
    - (upload*|cop(y|ied)*|sent|forward*|e-?mailed|sync*|transferr*) ~ (personal|private) (\w{1,10} )?(dropbox|drive|gmail|e-?mail|cloud|usb|account|storage|github)|(confidential|proprietary|customer (list|data)*|trade secrets?) & (competitor|usb)

- id: leaver
  name: a person about to leave
  grade: weak
  prose:
    - resign*|(departing|terminated|former|disgruntled|dismissed|fired) (\w{1,12} )?(employee|engineer|contractor|admin*)|notice period|last day

- id: access-after-leaving
  name: access by someone who has left
  grade: strong
  techniques: [T1078]
  prose:
    - (fired|terminated|dismissed|former|ex-employee|left the company) ~ (logged (in|on)|signed in|accessed|connected|was used)|(was|were) used ~ (after|since) ~ (left|terminat*|dismiss*)
    - (let go|sacked|laid off|made redundant|ex-\w{3,12}|who (left|quit|resigned)) ~ (logged (back )?(in|on)|signed in|accessed|connected|got (back )?in|still had access)

- id: ransomware
  name: ransomware
  grade: conclusive
  techniques: [T1486]
  prose:
    - (?<!anti-)ransomware|ransom|extortion|lockbit|blackcat|alphv|ryuk|revil|black ?basta|wannacry|cl0p|phobos|rhysida|your (\w{1,10} )?(files|data|network|documents) (have been|has been|are|were) (encrypted|locked|stolen)
    - (pay*|demand*|send) ~ (bitcoin|btc|monero)|(note|message|readme*) & (decrypt*|bitcoin|\.onion)
    - (data|files|systems?|computers?|network) ~ (locked|encrypted) ~ (payment|pay|tor|bitcoin|contact us)|decrypt(ion|or) (key|tool|price|fee)|double extortion
    - akira|conti(?= (ransom|gang|note|group))|medusalocker|ransomhub|qilin|blacksuit|hive ransom*
  raw:
    - (how|readme|restore|recover)[_-](to[_-])?(decrypt|restore|recover|my[_-]files)\w{0,20}|decrypt[_-](instructions|files)

- id: mass-encryption
  name: files encrypted or renamed in bulk
  grade: strong
  techniques: [T1486]
  prose:
    - (files|shares?|documents|servers?|vms|datastores?) (\w{1,10} )?(\w{1,10} )?(\w{1,10} )?(were|was|been|are|being|got|now) encrypted(?! (at rest|in transit|with bitlocker))|encrypt(ed|ing) (\S{1,10} )?(files|shares)|mass (file )?(encryption|renam*)
    - (files|documents) ~ (renamed|end in|now have|appended) ~ extension|(cannot|can't|unable to) (open|access) ~ (strange|odd|new|unknown|random) extension
    - (files|documents|everything) ~ (ha(ve|s)|ends? (in|with)|ending in|got) {few}\.(?!(docx?|xlsx?|pdf|txt|csv|jpe?g|png|tmp|bak|old|zip|log)\b)\w{3,12}( on the end| extension)?
  raw:
    - \.(locked|encrypted|crypt|enc|lockbit|akira) extension|\w\.(locked|encrypted|crypt)

- id: recovery-destroyed
  name: destruction of the means of recovery
  grade: strong
  techniques: [T1490]
  prose:
    - (delet*|wip*|destroy*|remov*) (all |the |our )?(volume )?(shadow cop*|backups|restore points)|(shadow cop*|backups) (were |was |had been |have been )?(deleted|wiped|destroyed)
    - '{destroy} {some}(backups|snapshots|recovery points)|(backups?|snapshots|veeam) {were}({destroy}|gone|empty|encrypted)'
  raw:
    - vssadmin(\.exe)? delete shadows|shadowcopy delete|wbadmin(\.exe)? delete|recoveryenabled no|bootstatuspolicy ignoreallfailures

- id: destruction
  name: sabotage
  grade: hostile
  techniques: [T1485, T1491]
  prose:
    - wiper|defac(ed|ement)|sabotag*|logic bomb|(overwr*|wip*) (the )?(mbr|master boot record)|(dropped|wiped|destroyed) ~ production (database|table|server)s?
    - (deleted|destroyed|wiped|terminated|dropped) (all|every|\d{2,6}) (\w{1,12} )?(virtual machines|vms|servers|instances|databases|repositories|buckets|mailboxes) ~ (snapshots|backups)
    - (home ?page|web ?site|front page|landing page) {were}{alter} (with|by) ~ (message|flag|skull|slogan|propaganda|image|banner)|hacked by
  raw:
    - rm -rf (--no-preserve-root )?/(?![\w.])|dd if=/dev/(zero|urandom) of=/dev/[sn]\w{2,8}

- id: mass-deletion
  name: data destroyed in bulk
  grade: suspicious
  techniques: [T1485]
  prose:
    - '{destroy} (all|every|the (whole|entire)|\d{2,7}|hundreds of|thousands of) {some}({assets}|files|records|users|accounts|devices)|(all|every) {few}({assets}|files) {were}({destroy}|gone)'
    - '{destroy} {some}(production|prod|server|vm|database|tenant) ~ (snapshots|backups)'

- id: demand
  name: a demand for payment
  grade: hostile
  conclusion: true
  techniques: [T1657]
  prose:
    - (demand|threaten)* {some}(payment|money|ransom|publish|release|leak|sell|\$\d{1,9})|unless (we|you|they) pay|pay {some}(to get|for (their|its|the) return|or (they|we|else))|(asks?|asking|wants?) {few}(bitcoin|btc|monero|crypto*)|blackmail*

- id: shut-out
  name: owners shut out of their own system
  grade: suspicious
  techniques: [T1531]
  prose:
    - (we|i|admins?) (can no longer|can't|cannot) (log|sign|get) (in|on)(to)?( any ?more)?|we (are|were|'re) {adverb}?locked out|recovery (e-?mail|phone|address|number) {were}{alter}|{alter} {few}recovery (e-?mail|phone|address|number)
    - (can no longer|can't|cannot) get back in(to)?

- id: denial-of-service
  name: a flood of traffic
  grade: strong
  techniques: [T1498]
  prose:
    - ddos|denial[ -]of[ -]service|(syn|udp|http) flood|amplification attack

- id: mining
  name: cryptocurrency mining
  grade: conclusive
  techniques: [T1496]
  prose:
    - xmrig|crypto-?(min(er|ing)|jack)*|coin-?miner|(crypto*|monero|bitcoin) min(er|ing)*|mining (pool|software|process)|min(e|ing) (crypto*|monero)|kdevtmpfsi
    - (process|binary|container|pod) ~ (all (\w{1,8} )?cores|100% (of the )?cpu) ~ pool
  raw:
    - stratum\+(tcp|ssl)|--donate-level

- id: mass-mailing
  name: mail sent in bulk from an account
  grade: strong
  techniques: [T1534]
  prose:
    - (account|mailbox|server) ~ (sent|sending|sends) ~ (spam|phishing|the lure)|outgoing spam|(sent|sending) ~ to (all|every*) (of )?(her|his|their|its) contacts
    - (sent|sending|sends) {some}(to )?(all|every*|hundreds of|thousands of) {few}(contacts|address book|recipients)|(getting|receiv*|got) {some}(e-?mails?|mails?|messages?|links?|spam) from (me|my account)

- id: surveillance
  name: covert watching of a user or a network
  grade: strong
  techniques: [T1113, T1557]
  prose:
    - (captur*|tak(es|ing)|upload*|record*) (periodic )?(screenshots|the webcam|the microphone|clipboard)|man-in-the-middle|mitm|evil twin|stalkerware

- id: tampered-records
  name: tampering with a site or its name records
  grade: suspicious
  techniques: [T1565, T1584.001]
  prose:
    - (site|website|page|visitors) ~ redirect* ~ (spam|casino|pharma*|scam|unknown)|(dns|mx|ns|nameserver) (records? )?(was|were) (changed|altered)|hosts file (was )?(modified|changed)
    - (site|website|shop|page|links?) {few}(sends?|takes?|redirects?|forwards?) {few}to {few}(spam|casino|gambling|porn|adult|pharma*|scam|betting)
    - '{alter} {few}(own )?(marks|grades|salary|timesheets?|results|balances?)'
    - (name ?servers?|mx|dns) {were}({alter}|switched)

- id: resource-abuse
  name: a burst of costly cloud resources
  grade: suspicious
  techniques: [T1578.002]
  prose:
    - (gpu|large|\d{2,4}) (\w{1,12} )?instances & (unused|every|all|multiple|never use*|unusual) regions?|root (account|user) ~ (log*|sign*|used)
    - (instances|vms|machines) in {few}regions? (we|that we) (do not|don't|never) use
