# Vocabularies that the other files compose into phrases, as `{name}`. A term may use those above it.

# Joints of a sentence

# One word that neither denies nor starts another clause.
word:
  - '(?!(no|not|never|nothing|none|and|but|or|when|after|because) )[\w$%''"/\\@.-]{1,30} '
few:
  - '{word}?{word}?'
some:
  - '{word}?{word}?{word}?{word}?'
be:
  - is|was|are|were|been|being|got|gets?|now
adverb:
  - '(\w{2,12}ly|also|all|both|then|since|already|just|only|now|still|in fact) '
# Joins an object to what was done to it.
were:
  - '{some}{be} {adverb}?'
ip:
  - '\d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}\[?\.\]?\d{1,3}'

# Actors

staff:
  - (sys)?admin(istrator)?s?|technicians?|developers?|devs?|engineers?|dbas?|analysts?|designers?|testers?|researchers?|architect|instructor|trainer
  - help ?desk|service desk|(dev|sec|net|it )?ops|it (staff|team|support|department)|team|facilities|msp|intern|on-call
person:
  - '{staff}|users?|owners?|employees?|managers?|staff|hr|legal|finance|payroll|vendor|supplier|customer|director|lead|s?he|they|c[efit]o|ciso'
stranger:
  - some(one|body)( else)?|whoever|(a|the) (caller|stranger|impost[eo]r|thief|visitor|outsider)|a (man|woman|person|guy)
  - (unknown|unidentified|outside|external|unrecogni[sz]ed) (party|parties|person|people|actor|individual|user)s?
ours:
  - our( own)?|(its|his|her|their|my) own|\w{2,20}'s own|the (company|firm|team|vendor)'s|(the )?(corporate|in-house|built-in|official)

# Actions

take:
  - cop(y|ied|ies|ying)|download*|export*|dump*|extract*|pull(s|ed|ing)?|grab*|collect(s|ed|ing)?|harvest*|scrap(es?|ed|ing)|read(s|ing)?|t(ook|aken|akes)|zipp(ed|ing)|captur*|lifted|clon(ed|ing)|skim*
send:
  - 'sen(t|ds?|ding)|post(s|ed|ing)|upload*|ship(s|ped|ping)|transmit*|transferr*|push(es|ed|ing)|forward(s|ed|ing)|(e-?)?mail(ed|ing)|cop(ied|ies|ying)|stream(s|ed|ing)|synced|relay(s|ed|ing)|went|going|leaving'
destroy:
  - delet(es?|ed|ing)|wip(es?|ed|ing)|destroy*|eras(es?|ed|ing)|purg(es?|ed|ing)|emptied|overwr*|shredd*|truncat(ed|ing)|formatted
disable:
  - disabl(es?|ed|ing)|kill(s|ed|ing)?|stopp(ed|ing)|uninstall*|(turn|switch|shut)* off|terminat(ed|ing)|unload*|deactivat*|silenc*|blind(ed|ing)|tamper* with
alter:
  - chang(ed|es|ing)|alter(ed|s|ing)|modif(ied|ies)|edit(ed|s)|replac(ed|es)|swapp?(ed|s)|rewr(ote|itten)|overwr(ote|itten)|(re)?pointed|reprogrammed
make:
  - creat(e|ed|es|ing)|add(ed|s|ing)?|regist(ered|ers)|install(ed|s|ing)|set up|made|enroll?(ed|s)|dropp(ed|ing)|wr(ote|itten|ites)|plant(ed|s)|spun up
did:
  - do|did|done|ma[dk]e|creat*|r[au]n|sen[dt]|set( \w{1,5})? up|install*|request*|order*|initiat*|launch*|add(ed)?|wr[io]te|push(ed)?|issu(e|ed)|chang(e|ed)|sign(ed)? in|log(ged)? (in|on)|recogni[sz]*|own(s|ed)?|put|ask(ed)? for|plac(e|ed)|deploy(ed)?|publish(ed)?|commit(ted)?|enroll?(ed)?|book(ed)?|start(ed)?
block:
  - block(s|ed)|dropp?(s|ed)|reject(s|ed)|quarantin(es|ed)|den(y|ies|ied)|refus(es|ed)|bann?(s|ed)|prevent(s|ed)|bounced|rate-limited|caught|stripped

# Objects

secrets:
  - passwords?|credentials?|creds|cookies|(session|access|auth|refresh|api|oauth) (token|key|cookie)s?|tokens|secrets|(private|ssh|signing|aws|cloud) keys?|hashes|keychain|wallets?|seed phrases?
  - card (numbers|data|details)|track data|keystrokes|environment variables|(one-time|mfa|sms|verification) codes?
records:
  - (customer|client|patient|employee|payroll|personnel|student|member|donor|guest|cardholder|user|hr|financial|medical|tax|salary|personal)s?'? (list|database|table|record|data|file|detail|form|information|document)s?
  - source code|trade secrets|designs|drawings|mailboxes|price lists?|contracts|(confidential|sensitive|proprietary|classified) \w{3,12}
assets:
  - backups?|snapshots|databases?|tables|buckets?|objects?|repos(itor(y|ies))?|vms|virtual machines|servers|volumes|disks|shares|mailboxes|datastores?|recordings
defence:
  - defender|anti-?virus|av|edr|sysmon|falcon|crowdstrike|sentinelone|sophos|(real-?time|tamper|endpoint) (protection|monitoring)|security (tool|software|agent|product)s?|selinux|auditd|guardduty
  - logging|auditing|log forward*|audit (log|trail)s?|cloudtrail|syslog
outside:
  - (remote|external|unknown|foreign|outside|overseas|anonymous|unfamiliar|rented|offshore|unrecogni[sz]ed|third-party|throwaway) {few}(server|host|ip|address|site|domain|endpoint|account|bucket|mailbox|number|machine|url)(e?s)?
  - (server|host|ip|address|vps|machine)(e?s)? (abroad|overseas|in (?!(the|our|an?|its|that|this|use|question) )[a-z]{4,15})|telegram|discord|webhook|paste ?(bin|site)|tor|vps|hosting (provider|company)|abroad|overseas|file-?sharing site
  - (gmail|proton ?(mail)?|yandex|hotmail) (address|account)|(?!10\.|192\.168|172\.(1[6-9]|2\d|3[01])\.|127\.){ip}
control:
  - gateway|waf|filter|firewall|ips|fail2ban|proxy|defender|anti-?virus|av|edr|smartscreen|applocker|conditional access|policy|cloudflare|browser
equipment:
  - printer|monitor|screen|keyboard|mouse|dock*|cable|battery|charger|headset|projector|fan|disk|drive|ups|psu|power supply|switch port|wi-?fi|access point|toner|router|memory|ram|driver|certificate|licen[cs]e|clock|dhcp|dimm|uplink
fault:
  - flicker*|fault*|broken|dead|fail(ed|ing|ure)|loose|jam*|stuck|full|expired|worn|overheat*|unplugged|swollen|flapping|exhausted|drift*|corrupt*|outdated|out of date|died|cracked|lapsed

# Work that an organisation does to itself. A host is not listed: to name where an act came from explains nothing.
work:
  - jobs?|scanner|agent|pipeline|runner|updater?|installer|backups?|sync|replication|migration|roll-?out|deployment|upgrade|patching|health[ -]?checks?|heartbeat|telemetry|monitoring|probe|crawler|indexer|indexing
  - tests?|testing|exercise|drill|demo|audit|inventory|clean-?up|housekeeping|rotation|restore|integration|connector|automation|playbook|runbook|tooling|build|release|campaign|canary|honeypot|egress|nat|vpn|cdn|engine|sensor|check-?in|licen[cs]e check
  - nessus|qualys|tenable|rapid7|veeam|sccm|intune|jamf|ansible|terraform|zscaler|datadog|zabbix|nagios|rmm|mdm
# How a writer says what something really was.
proved:
  - turn(ed|s) out|trac(ed|es) ({few}back |{few})to|track(ed)? {few}down to|(caused|triggered|generated|explained|produced|set off) by|(root )?cause( was| is|:)|comes down to|(was|is) down to|due to|result(ed)? (of|from)|culprit (is|was)|(reason|explanation)( is| was|:)|prov(ed|es) to be
is:
  - '(is|was|are|were|it''s|that''s) {adverb}?(from |part of |(\w{2,12}ed|run|made|done|sent) by )?|(came|comes?|coming|originat*) from |belongs? to |match(es|ed)? |lines? up with |corresponds? to '
