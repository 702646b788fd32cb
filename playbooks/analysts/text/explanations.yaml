# Innocent explanations in an incident text. `reach` is the gravest behaviour that one can account for, and `verified`
# marks those in which somebody checked or a record exists. docs/verdicts.md gives the phrase syntax.

# Sanctioned imitations of an attack

- id: security-test
  name: a sanctioned security test
  weight: 0.7
  covers: all
  reach: conclusive
  telling_if_denied: true
  prose:
    - (authori[sz]ed|approved|scheduled|planned|sanctioned|contracted|annual|quarterly|agreed|internal|our) ~ (pen(etration)?[ -]?test*|(red|purple)[ -]team*|security (test|assessment)*|adversary (emulation|simulation))
    - (part of|belongs? to|attributed to|(run|performed|conducted|generated|caused|done) by|was|is|were|any) (the |a |an |our )?([\w-]{1,20} )?(pen(etration)?[ -]?test*|(red|purple)[ -]team*)
    - (pen(etration)?[ -]?test*|(red|purple)[ -]team*) (lead |team |vendor )?(exercise|engagement|activity|confirmed|was scheduled|is scheduled|scheduled|ran)
    - (?<=no )(pen(etration)?[ -]?test*|(red|purple)[ -]team*)
    - atomic red team|(attack|breach|ransomware) (simulation|drill)|detection (test|validation)*|(test|validat|verify)* (the |our |that )?(new )?(edr|detections?|siem|antivirus|av|alerting)
    - (be|been|have|has|having) an? (pen(etration)?[ -]?test|(red|purple)[ -]team)*

- id: made-up
  name: an invented scenario
  weight: 0.75
  reach: conclusive
  covers: all
  verified: true
  prose:
    - (made-up|fictional|fictitious|imaginary|invented|mock|pretend) (scenario|incident|attack|breach|company)|no real (systems?|data|incident|attack)|(this|it) (is|was) (only |just )?(a|an) (drill|exercise|simulation)

- id: test-scope
  name: agreed terms for the test
  weight: 0.6
  reach: suspicious
  verified: true
  prose:
    - rules of engagement|statement of work|(in|within)( the)?( agreed| approved)? scope|deconflict*|(engagement|authori[sz]ation) letter|signed (roe|sow|scope)

- id: phishing-simulation
  name: a phishing simulation
  weight: 0.8
  covers: all
  reach: conclusive
  verified: true
  telling_if_denied: true
  prose:
    - phishing[ -](simulation|test|exercise|drill|awareness)*|simulat* phish*|(awareness|training|simulation) (campaign|platform|exercise|vendor)|knowbe4|gophish

- id: test-sample
  name: a harmless test file or a laboratory
  weight: 0.75
  covers: all
  reach: conclusive
  verified: true
  prose:
    - eicar|(antivirus|av|harmless) test (file|string)|(isolated|air-gapped|dedicated) ([\w-]{1,20} )?(lab|sandbox|analysis vm)|(training|ctf|malware) lab
    - (malware|analysis|detonation|forensic|research) (analysis )?(vm|sandbox|lab|workstation|range)|cyber range|capture[ -]the[ -]flag|ctf|hack ?the ?box|(our|the) {staff} {few}detonat*|(training|course|class|lab) (exercise|vm|environment|range|material)s?

# Somebody checked

- id: false-positive
  name: a finding that the alert was false
  weight: 0.8
  covers: all
  reach: hostile
  verified: true
  telling_if_denied: true
  prose:
    - false[ -](positive|alarm|alert)s?|benign[ -](true[ -])?positive|(closed?|closing|resolved|marked) as (an? )?(fp|benign|expected|harmless)|mis(classif|identif)*|(bad|faulty) (signature|definition)*
    - (confirmed|determined|verified|assessed|found|concluded) ~ (benign|harmless|legitimate|innocent)

- id: traced-to-work
  name: a finding that ordinary work caused it
  weight: 0.65
  reach: strong
  verified: true
  prose:
    - '{is}{ours} {some}{work}|{is}{ours} {few}(script|tool|program|software|code|app|application|proxy|address|range)'
    - '{is}(the|an?) {some}(scheduled|nightly|weekly|monthly|quarterly|daily|regular|routine|planned|annual|usual) {few}({work}|scan|script|export|report|run|process)'
    - (?<!(not|n't|never) )(is|was|are|were|it's|that's) {adverb}?(the|an?) {some}{work}(?= (\w{2,12}ing|that|which|we|for|from)|[.,;\n]|$)
    - ({proved}) {some}{few}({work}|{fault}|bug|loop|typo|mistake|misconfigur*|{staff}|{ours} {few}(script|tool|software|code))
    - "{is}(the|an?|our) {few}{staff}'s {few}(box|laptop|machine|vm|host|script|tool|{work})"
    - '{be} {adverb}?being (re-?)?(imaged|built|rebuilt|provisioned|migrated|patched|upgraded|decommissioned|restored|tested)|(which|that|this|it) is how {some}(does|works?|checks?|updates?|looks?|\w{3,12}s)'
    - (?<!(not|n't|never) )(is|was|it's|that's) (the |our )?(new )?(zscaler|netskope|nessus|qualys|tenable|rapid7|veeam|sccm|intune|jamf|datadog)|(is|was) the (nightly|weekly|monthly|quarterly|daily|yearly|annual) (feed|extract|load|transfer|upload|check)

- id: name-only
  name: a finding that only a name or wording matched
  weight: 0.75
  reach: conclusive
  verified: true
  prose:
    - (match*|fired|trigger*|hit|tripp*|flagged|alerted) {some}(on |because of )?(the |a )(file ?name|word|string|keyword|title|text of|comment)|(rule|signature|regex|pattern|threshold) {were}too (broad|loose|sensitive|low|wide|noisy)|(name|hash) collision|happens? to (contain|match|share|be (named|called))
    - (hit|match|alert|detection) ~ (was|is) (just |only )?(an?|the|in an?) {few}(pdf|slides?|article|e-?book|wiki page|blog post|text file|bookmark|cheat ?sheet|rule file)

- id: change-record
  name: a change record
  weight: 0.65
  covers: all
  reach: strong
  verified: true
  telling_if_denied: true
  prose:
    - change (ticket|request|record|order|number|control|calendar)s?|(approved|planned|standard|scheduled|emergency|documented) change|cab[ -]approv*|work order
    - (chg|crq|rfc|cr|ritm|req)[-# ]?\d{3,10}|(per|under|matches|matching|documented in|tracked in|see) (the |an? )?(\w{1,15} )?(ticket|request|runbook)|(service|access|onboarding|hr|helpdesk) (request|ticket)

- id: approval
  name: approval by someone entitled to give it
  weight: 0.6
  covers: all
  reach: strong
  verified: true
  telling_if_denied: true
  prose:
    - (?<!(user|he|she|victim|employee|finally|eventually|then|and|was|were|one|push|prompt) )(pre-?)?(approved|authori[sz]ed|sanctioned)(?![_a-z]| (the|a|an|one) (\w{1,10} )?(push|prompt|mfa|payment|transfer|sign|app)| keys)
    - (was|were) (approved|authori[sz]ed) (by|in|under|for)|(?<=(no|without|with|written|prior|manager) )(approval|authori[sz]ation|permission)|signed[ -]off
    - (?<=(not|n't|never) )(approve|authori[sz]e|sanction)
    - with ~ (permission|consent of|blessing)
    - (has|have|had) (an? )?(approved )?(exception|exemption)|(is|was|are) (allowed|permitted) (by|to|under)|(on|in) the approved (software )?list
    - with {few}(sign-?off|approval|agreement)|(ok'?e?d|okayed|cleared|green-?lit|agreed) (by|with) {few}{person}|under (a|the|our|their) {few}(contract|agreement)
    - (?<=(manager|lead|boss|director|owner|hr|legal|security|she|he) (knows and |has |had )?)(ok'?e?d|okayed|cleared|green-?lit) (it|this|that)|(on|in) the (change |team |test )?calendar|(sent|gave|given) (us )?(advance |prior |written )?notice

- id: owner-confirmed
  name: confirmation by the person responsible
  weight: 0.65
  reach: strong
  verified: true
  prose:
    - (confirmed|verified|checked|validated) (\w{1,10} )?(with|by) (the |her |his |their |our )?([\w-]{1,20} )?(user|owner|(sys)?admin*|manager|team|employee|developer|engineer|vendor|hr|it|lead|phone|dba|her|him|them)
    - (confirm(ed|s)|verified) ~ (it was (her|him|them|theirs|his|hers)|(she|he|they) (is|was|were|are|had|ran|did|made|started|initiated|requested|created|installed)(?! (not|never|click|enter|phish|trick|compromis|open)*)|(their|his|her|our) (own )?(activity|work|script|job|login|sign-in|traffic|test)|travel*|trip)
    - (owner|admin*|team|developer|engineer|manager|dba|vendor|hr) (has )?confirm(ed|s)(?! ~ (contained|flaw|vulnerab*|not|never|no|nobody|compromis*|malicious|breach*|stolen|attack*))
    - verified (her|his|their|the (user|caller).s) identity|identity (was )?verified|(badge|vpn|hr|travel) (records?|logs?) (confirm|show|match)*
    - (called|rang|phoned|spoke (to|with)|asked|messaged|checked with|talked to) {some}(on|at|via|over|by|in) ~ (directory|on file|known number|person|video|desk|teams|slack)|{person} (has |have )?confirm(ed|s) (in person|by phone|on a call|that (s?he|they|it was))
    - (i |we )?(called|rang|phoned|spoke (to|with)|talked to|checked with|reached) (him|her|them|the (user|owner))(?! ~ (not|never|no|nothing|denie*|didn't|wasn't))|(checked|verified|confirmed|went through) {some}{some}with (him|her|them)

- id: own-software
  name: software that the organisation made
  weight: 0.6
  reach: strong
  prose:
    - (compil|built|wr[io]t|develop|packag)* ~ (our (own )?(repo*|source|code*|pipeline|{staff})|in-house)|(script|tool|program|code|binary|macro) {few}(we|i) (wrote|built|deployed|maintain|use)|(in-house|home-?grown|our own) {few}(script|tool|program|app*|macro|software)
    - (compiled|built|wrote) (it )?(him|her|them|my)sel(f|ves)|source {few}in our

- id: trusted-file
  name: a file checked against its maker's signature or hash
  weight: 0.55
  reach: suspicious
  verified: true
  prose:
    - (digitally |validly )?signed by|valid(ly)? (\w{1,12} )?(signature|signed|certificate)|(microsoft|vendor)[ -]signed|signature (is |was )?(valid|verified)
    - (hash|checksum|sha-?256)* ~ match* ~ (vendor|official|published|known[ -]good|release)*|known[ -]good|(allow|white)[ -]?listed

- id: clean-result
  name: a check that came back clean
  weight: 0.55
  reach: weak
  prose:
    - (scan|check|review|analysis|sandbox|result|triage|host|file|hash|reputation)* ~ (came back|is|was|were|are|returned) (all )?(clean|clear|negative)|clean (scan|reputation|bill)
    - no (threats?|detections?|findings?|issues?|anomal*|hits|matches|indicators?|iocs?|alerts)|0 (threats|detections|infected)|0/\d\d|nothing (suspicious|unusual|malicious|abnormal|found|of (note|concern))
    - (spf|dkim|dmarc) ~ pass*
    - found (nothing|no)|(threats?|detections?|infected files|malware) ?(found|detected)?:? (0|none)|no (signs?|evidence|indications?|traces?) of (compromise|malicious|malware|intrusion|attack|unauthori[sz]ed|abuse)
    - (scans?|av|edr) (is |all )?(clean|clear|negative)

- id: not-affected
  name: a check that the threat does not apply
  weight: 0.6
  reach: weak
  covers: all
  prose:
    - (we|hosts?|servers?|systems?|estate|version) {few}(not|n't) (affected|vulnerable|exposed|impacted)|unaffected|we (do not|don't) (run|use|have|operate) (that|this|the affected|any|it)|(already|fully) patched|(does not|doesn't) apply|not applicable
    - (none of the|no|zero) {few}(indicators?|iocs?|hits|matches|hashes)

- id: blocked
  name: a control that stopped the attempt
  weight: 0.45
  reach: hostile
  covers: attempts
  prose:
    - '{control} {few}{block}|{be} {adverb}?{block} (by|at|before|on)|(all|every*|each) {some}({block}|failed|returned 40[34]|got (a )?40[34])|action[:=] ?(block|deny|drop|quarantine)*'

- id: no-effect
  name: a finding that nothing came of it
  weight: 0.5
  reach: weak
  prose:
    - before {few}(deliver*|execut*|r[au]n|reach*|open*)|(nothing|none|nobody|no one|no (user|recipient|request|attempt|log-?in)s?) {some}(execut*|ran|succe*|click*|open*|receiv*|deliver*|got (through|in)|reached|encrypted|installed|entered)|no successful
    - (not|never|didn't) (click|open|execut|enter|repl|run|ran|deliver)*|without (clicking|opening|replying)|(background|internet) (noise|scanning)|(all|the) (files|data|documents) (are|is) (still |all )?(there|intact|present)
    - (not|never|didn't) \w{3,8} or (click|open|execut|enter|repl|run)*|(they|files) (all|still) open

- id: closed-harmless
  name: a conclusion that nothing needs doing
  weight: 0.5
  reach: weak
  prose:
    - no (further )?(action|escalation|follow-up|remediation) (is |was )?(required|needed|necessary)|no further action|no security (impact|concern|incident|issue|relevance)s?|not a security (incident|issue|event|concern)|non-issue|nothing to worry
    - (safe|ok|okay|fine) to (close|ignore)|can be (closed|ignored)|no (risk|impact|harm|concerns?)(?=[.,\n]|$| to)|working as (designed|intended)
    - (?<=^|\n|, |; )(closing|closed|resolving|resolved)( (this|it|out|the (ticket|alert|case)|ticket|alert))?(?=[.!\n]|$)|(rule|alert|detection) {were}?(tuned|suppressed)|(tuned|suppress*) (the|this) (rule|alert)|(added|adding) (an? )?(exclusion|exception|suppression)|stand(ing)? down|(no need|nothing) to (worry|escalate|do|see)|all good
    - (?<=^|\n)dismissed(?=[.!\n]|$)

- id: expected
  name: behaviour that is normal for the system
  weight: 0.5
  reach: suspicious
  telling_if_denied: true
  prose:
    - (is|was|are|were|as|all|this is) (\w{1,10}ly )?(expected|normal|routine|benign|harmless|legitimate|intended|intentional|planned|by design)
    - (expected|normal|routine|benign|standard|ordinary|legitimate) (\w{1,15} )?(behaviou?r|activity|traffic|operations?|administration|admin|maintenance|use|work|task|procedure|process)|business as usual

- id: usual-pattern
  name: a match with the usual pattern
  weight: 0.45
  reach: suspicious
  prose:
    - (consistent with|match*|within|in line with|same as) ~ (baseline|schedule|usual|normal|previous (weeks|months|runs|nights))|(usual|regular|normal|registered|enrolled|managed|compliant|company-issued) (\w{1,12} )?(device|laptop|location|workstation|ip|address|hours|phone)
    - (runs|happens|occurs|fires|seen) (\w{1,10} )?(every|each) (night|day|week|month|morning|\w{3,6}day)|during (business|working|office) hours|(known|corporate|company|office|our own) (vpn|ip|egress|proxy|nat|network range)
    - as it (always )?does|same ~ (last|previous|past) (\d{1,3} )?(weeks|months|days)
    - (does|runs?|happens?|occurs?|done) ~ (each|every) (night|day|week|month|quarter|year|morning|\w{3,6}day)|(been|run|done) ~ for (years|months)|(normal|usual|regular|daily|scheduled) (scan|checks?|job|sync|run|cycle)
    - as (on )?(every|usual|always)|(every|each) (mon|tues|wednes|thurs|fri|satur|sun)day|(same|identical) on (all|every|other)|(present|seen) on (a |all |every )?(fresh|clean|golden|new) (image|build|install)*|no (change|deviation) from
    - same {some}(every|each|as (last|always|usual|before))|(on|across) (every|all) {few}(in the fleet|fleet)|match* (the|its|their) {few}(plan|calendar|ticket|window|rota|history|booking)|(its|their) (\w{3,9}ly|usual|normal) (slot|run|window|time)
    - same (device|hash|size|session|account|laptop|phone)( id)? (as|and|everywhere)|(has|have) been {some}since 20\d\d

- id: declared-harmless
  name: the writer's conclusion that it was harmless
  weight: 0.6
  reach: strong
  prose:
    - (?<=^|\n|(verdict|disposition|conclusion|assessment|resolution|classification|status):\s)(benign|harmless|legitimate|expected|fp|all clear)(?=[.,!\n]|$| -)
    - not (malicious|an attack|a threat|a compromise|malware|suspicious|an incident)|non-malicious|no (attack|threat|compromise|incident|malicious activity)(?=[.,!\n]|$)
    - not (phishing|a phish|spam|a scam|ransomware)(?=[.,!\n]|$)

- id: attributed
  name: a known source for the activity
  weight: 0.4
  reach: suspicious
  prose:
    - (belongs?|registered|attributed|traced|resolves) to (the |our |an? )?(\w{1,15} )?(vendor|microsoft|provider|cdn|supplier|team|agent|product|job|office)|(comes|ships|bundled) with|explained by|(as|is|was|are|were) part of (the |our |an? |her |his |their )?(\w{1,15} )?(\w{1,15} )?(sysprep|build|install*|upgrade|update|rollout|migration|project|process|procedure|deployment|audit|setup|imaging|rotation|test*|job)
    - (agent|client|software|product|app*)('s)? (heartbeat|telemetry|check-?in|updater|update check|licen[cs]e check)|(official|vendor's) (web)?(site|repo*|installer|store|source|documentation)|(was|were|is|are) (real|genuine|actual) (customers|users|traffic)|at (\w{1,15} )?support's request
    - (generated|caused|triggered|made|created|produced|sent) by (our|the company.s|the corporate)|(from|is) our own|internal (tool|script|app*)
    - (real|genuine|actual|paying) (customers|visitors|shoppers)|(manufacturer|vendor|maker|microsoft|apple|google)'s {few}(server|service|cloud|cdn|range)s?|our (own )?(tenant|agency|auditors?|msp|accountants?|printers?)

- id: documented
  name: a documented procedure
  weight: 0.55
  covers: all
  reach: strong
  prose:
    - documented (\w{1,12} )?(step|procedure|process|behaviou?r|in|by)|(our|standard|the team's) (\w{1,12} )?(runbook|procedure|sop|setup guide|build process)|known (issue|behaviou?r|bug|quirk)
    - (vendor|product|microsoft) (docs|documentation|kb) (describe|list|explain|confirm|mention)*

- id: identified
  name: the writer's identification of what it really was
  weight: 0.35
  reach: weak
  prose:
    - (this|that|it|these|those|which|address|ip|source|process|traffic) (is|was|are|were) (just|only|simply|how|our|its|her own|his own|the (new|usual|same|company|corporate|egress|office|built-in))|turned out to be (our|the|just)
    - (is|was|are|were) (\w{2,20} )?(doing|running|performing) (its|their|her|his)
    - turn(ed|s) out|(root )?cause:|trac(ed|es) {few}to|(that|this|which) (is why|explains)|hence the|mystery solved
    - '(?<=^|\n|: )(it|that|this)(''s| is| was) (the|our) |(?<=^|\n|: )that was \w{2,15} \w{3,12}ing|(?<!(he|she|user|they) )(came|comes?) from (the|our) {few}(server|appliance|scanner|sandbox|gateway|proxy)'

- id: own-act
  name: the person's own act
  weight: 0.6
  reach: suspicious
  prose:
    - (it|that|this) was (me|her|him|us)|(did|ran|made|installed|created|started) (it|this|that) (my|her|him)self
    - (were|was|is|are) (just )?(me|us|mine|ours)(?=[.,;:!\n]| -|$)|(my|our) (bad|fault|mistake|doing)|sorry (for|about) the (noise|alerts?|scare|alarm)|(i|we) (am|was|are|were|'m|'re) (just )?(testing|running|migrating|moving|rebuilding|rotating|trying out)
    - (was|were) (\w{2,12} and )?(me|us) \w{3,12}ing

- id: asked-for
  name: a request by someone entitled to make it
  weight: 0.5
  reach: suspicious
  prose:
    - as (\w{1,15} )?(\w{1,15} )?(requested|asked|agreed|announced|instructed)|(at|on) the request of|requested by (hr|it|legal|the|her|his|their)|(in|under|per|see|ref|via) (ticket|case|jira|request) \S{0,8}\d{2,8}
    - at {few}\w{2,20}'s request|because {few}{person} {few}(asked|requested|needed|wanted)|{person} (had )?(asked|commissioned|ordered|booked|arranged) (for|us|it|them|him|her|me)
    - (told|warned|notified|informed) us (beforehand|in advance|ahead|last week)

- id: seconded
  name: a confirmation
  weight: 0.4
  reach: suspicious
  prose:
    - (network*|it|hr|team|owner|manager|vendor|she|he|they|user|facilities|ops|devops) (has |have )?(confirmed|verified)(?=[.,;\n]|$| (this|it|by|via|over))

- id: known-product
  name: a well-known product at its usual work
  weight: 0.4
  reach: suspicious
  prose:
    - nagios|zabbix|prtg|icinga|prometheus|datadog|pingdom|uptimerobot|new relic|dynatrace|splunk forwarder|lansweeper|googlebot|bingbot|let's encrypt|msmpeng(\.exe)?|googleupdate(\.exe)?|search ?index*|sysprep|autopilot|(azure ad|entra) connect
    - (onedrive|dropbox|sharepoint|outlook|icloud|google drive) (client )?(re-?)?(sync|index)*|(load balancer|kubernetes|liveness) (health|probe)*|group policy|gpo (\w{1,10} )?(refresh|update|rollout)
    - auto ?scaling|aws (config|backup)|service-linked role|cloudformation|dependabot|renovate|windows (defender|search|installer) (scan|service)|(edr|antivirus|dlp|backup|anti-?spam) (agent|product|sensor) (itself|doing|scanning|perform*)|crowdstrike sensor|docker desktop|visual studio|ediscovery
    - (marketing|sales|comms) {some}(sent|launched|ran) {some}(e-?mail|campaign|newsletter|promotion|sale|advert)*

- id: vendor-error
  name: an error that the security vendor admits
  weight: 0.8
  reach: hostile
  verified: true
  prose:
    - (vendor|microsoft|support) (has )?(acknowledged|admitted|confirmed) (the|an?|its) (error|mistake|bug|fault)|(corrected|fixed|withdr[ae]wn?|retracted) (the )?(signature|definition|detection)s?|(incorrectly|wrongly|mistakenly|erroneously) (flag|detect|quarantin|block)*
    - (vendor|microsoft|they) ~ (removed|withdrew|cleared|reclassified|lifted|pulled) (the|its|their) (detection|signature|verdict)

# Ordinary work that resembles an attack

- id: maintenance
  name: planned maintenance
  weight: 0.5
  telling_if_denied: true
  reach: suspicious
  prose:
    - (maintenance|change|patch*|deployment) window|(scheduled|planned|routine|monthly|quarterly|weekly|annual) ([\w-]{1,15} )?([\w-]{1,15} )?(maintenance|patch*|reboot|restart|upgrade|migration|outage|downtime|audit|rotation|clean-?up|failover|deployment|rollout|review)
    - (disaster recovery|dr|failover|load|restore|stress) (test|drill|exercise)*|decommission*|(server|mailbox|data|cloud) migration
    - (key|password|certificate|credential|secret) rotation
    - (yearly|annual|quarterly|monthly) {few}(check|test|drill)|break-?glass (test|check|drill)

- id: software-update
  name: a software update or installation
  weight: 0.45
  reach: suspicious
  prose:
    - windows update|patch tuesday|(cumulative|security|feature|firmware|driver|definition|software|vendor|automatic|browser|agent) (update|upgrade|patche?)s?|auto-?updat*|kb\d{6,7}|wsus
    - (chrome|edge|firefox|office|adobe|teams|zoom|java|onedrive) ~ (update[dr]?|upgraded?)|(updates?|patch(es)?) ~ (installed|applied|deployed|rolled out)
    - installation completed|product:? ~ (installed|updated)
  raw:
    - unattended-upgrades?|apt(-get)? (upgrade|update)|(yum|dnf) (update|upgrade)|trustedinstaller|tiworker\.exe|installation successful|status installed

- id: management-tool
  name: the organisation's own management tooling
  weight: 0.45
  reach: suspicious
  prose:
    - sccm|mecm|configmgr|configuration manager|ccmexec(\.exe)?|intune|jamf|ansible|puppet|chef-client|saltstack|tanium|bigfix|pdq deploy|terraform|software cent(er|re)
    - (ci|ci/cd|build|deployment|release) (pipeline|job|runner|agent)|github actions|(?<!(killed|stopped|disabled|removed) the )(inventory|monitoring|logon|login|deployment|provisioning|maintenance|clean-?up|compliance) (script|agent|tool|check|probe)s?|health[ -]?checks?|uptime monitor*
    - task sequence|(imaging|build|provisioning|packer) (process|step|template)|golden image

- id: backup
  name: a regular backup or housekeeping job
  weight: 0.5
  telling_if_denied: true
  reach: suspicious
  prose:
    - (nightly|weekly|daily|monthly|scheduled|regular|routine|offsite|off-site) ([\w-]{1,15} )?(backups?|sync|replication|export|job|batch|archiv*|report)|backup (job|agent|software|window|schedule|run)s?|log rotation|retention policy
    - (veeam|commvault|acronis|netbackup|rubrik|bacula) ~ (job|backup|agent)|backup (completed|finished|succeeded)
  raw:
    - logrotate|run-parts|certbot renew|cron\.(daily|hourly|weekly)|systemd-tmpfiles

- id: own-scanner
  name: the organisation's own vulnerability scanner
  weight: 0.6
  covers: all
  reach: strong
  prose:
    - (our|internal|scheduled|weekly|monthly|authori[sz]ed|approved|corporate|company's) ([\w-]{1,15} )?([\w-]{1,15} )?(vulnerability (scan|management|assessment)*|scanner|nessus|qualys|openvas|tenable|rapid7|insightvm|asv)
    - (nessus|qualys|tenable|rapid7|insightvm|vulnerability) (scanner|appliance|scan)

- id: user-mistake
  name: a user's mistake or a stale password
  weight: 0.6
  reach: suspicious
  prose:
    - (forg[oe]t*|mistyp*|fat-?finger*|misremember*) ~ (password|pin|passphrase)|caps lock|typo|(old|stale|expired|outdated|previous|last \w{3,6}'s) (\w{1,10} )?(password|credential)s?|password (had )?expired
    - (new|replaced|replacement|upgraded) (phone|laptop)|(after|following) (a |the |her |his |their )?(recent )?password (change|rotation)
    - (still|kept) (using|had|trying) the (old|previous)|(could not|couldn't|cannot|can't) remember
    - (her|his|my|their) new (tablet|machine|computer|device|pc)
    - lost (her|his|their|my) phone
    - still {some}(password|credential)s? ~ (rotat|chang|reset|old|expir)*|wrong (keyboard layout|password saved|button|folder|window)|(dragg|mov)* ~ (wrong|another|different) folder

# An accident is also how a victim tells of being tricked, so it clears nothing alone.
- id: accident
  name: an accident
  weight: 0.35
  reach: suspicious
  prose:
    - by (mistake|accident)|accidentally|inadvertently|unintentionally

- id: travel
  name: travel or a VPN
  weight: 0.45
  reach: suspicious
  prose:
    - business trip|(is|was) travell?ing|travel (calendar|itinerary|request|record|booking)|attending a conference|(vpn|proxy) (exit|egress|gateway|endpoint)|roaming|in-?flight wi-?fi
    - (is|was) (at|on) (a|the) (conference|trade show|client site|customer site|trip)|(is|was) (really|indeed|currently) in|working (remotely )?from
    - (is|was|'s) on (holiday|vacation) in

- id: technical-fault
  name: a technical fault
  weight: 0.6
  reach: suspicious
  prose:
    - (caused by|due to|root cause|traced to|turned out to be|result of|because of) ~ (misconfigur*|bug|fault*|fail(ed|ing|ure)|outage|expired|leak|full|driver|update|typo|loop|cable|power|index*|configuration)
    - (hardware|disk|power|fan|psu|ups|drive|switch) (failure|fault|outage|cut)|memory leak|misconfigured|(expired|renewed) (tls |ssl )?certificate|certificate (had )?(expired|renew*)|paper jam|disk (was )?full
    - (stuck|broken|faulty|loose|dead|failing|worn) (\w{1,10} )?(key|cable|disk|drive|battery|fan|sensor|port|adapter|switch)|(key|cable|disk|battery|fan) was (stuck|broken|faulty|loose|dead|failing)|spill|clock (skew|drift)|(retry|crash|boot) loop|ran out of (disk|memory|space)
    - to free( up)? (disk )?space
    - '{fault} {few}{equipment}|{equipment} {some}{fault}|(runaway|hung|stuck|looping|buggy) {few}(process|test|job|query|script|thread|tab|service)|stuck in a loop|(a|known|software|firmware) bug|wrong (time ?zone|vlan|setting)'

- id: it-work
  name: ordinary work by IT staff or a developer
  weight: 0.4
  reach: suspicious
  prose:
    - (help ?desk|service desk|it (staff|team|support|department|admin*)|sysadmin|administrator|technician|developer|engineer|dba) ~ (troubleshoot*|debug*|install*|deploy*|reset|unlock*|provision*|configur*|compil*|re-?imag*|replac*|rotat*|patch*|migrat*)
    - onboarding|offboarding|new (hire|starter|employee|joiner)|(part of|for) (her|his|their) (job|role|duties)
    - leaver|(team|it) (rolled out|deployed|pushed|installed|upgraded|migrated)
    - (sysadmin|admin*|technician|developer|engineer|analyst|it) (was|were|is) (testing|debugging|troubleshooting|updating|migrating|installing|working on|setting up)|(password|account) (was )?(reset|unlocked) (by|through|via) (the )?(help ?desk|service desk|self-service)
    - '{staff} {few}(was|were|is|are) {adverb}?(?!(being|missing|getting) )\w{3,12}ing|(our|the|a) {staff} {few}(ran|built|wrote|moved|\w{0,8}-?renamed|set up|rebuilt|restored|exported|tested|enabled|imaged|scripted)'
    - (ops|it|{staff}) (pushing|deploying|patching|installing|rolling out)

- id: genuine-mail
  name: a genuine message
  weight: 0.6
  reach: suspicious
  prose:
    - (legitimate|genuine|real|ordinary|opt-in|marketing) (\w{1,12} )?(newsletter|e-?mail|message|invoice|notification|sender)|(sender|e-?mail|message|link) (is|was) (genuine|authentic)
    - (ordinary|just|only|plain) (marketing|spam|advertising)
    - (really|indeed|genuinely) (is|was|did come|came|comes) from

- id: completed-normally
  name: work that ended normally
  weight: 0.3
  reach: weak
  prose:
    - (completed|finished|installed|applied|renewed|rebooted|restarted|ran) (successfully|normally|cleanly|without (errors?|issues?|incident))|successfully (completed|installed|updated|renewed)|back to normal|no errors|0 errors|(issue|problem) (is |was )?(resolved|fixed)|(are|is) healthy
    - (opens?|works?|runs?|operat*|function*|behav*) (normally|fine|correctly|as intended)
    - (is|are|'s|was) (all )?(fine|ok|okay|working|normal|good|sorted)( now| again)|(lockouts?|failures|errors|alerts|problem|noise|it) (has |have )?(stopped|ceased|went away|cleared up)|(fixed|solved|sorted) (it|the (problem|issue))
  raw:
    - deactivated successfully|\.service. succeeded|exit (code|status) 0|finished daily

- id: reassuring-word
  name: the word
  weight: 0.22
  reach: weak
  each_word: true
  prose:
    - scheduled(?! task)|planned|routine*|expected|usual|normal(?!ly)|regular|standard|documented|official|legitimate|benign|harmless|genuine|intended|valid|verified|confirmed|requested|announced|baseline|compliant|licen[cs]e*|nightly|weekly|monthly|quarterly
    - resolved|fixed|renewed|restored|stable|healthy|fine|closing|closed|completed|finished|stopped(?=\.)|unlocked|tun(ed|ing)|suppress*|up to date|works|working|upgrad*|migrat*|rotat*|rollout|rolled out|maintenance|runbook|troubleshoot*|diagnos*
    - printer|toner|cable|monitor|keyboard|battery|docking|wi-?fi|disk space|quota|vacation|forgot*|remember|accident*|mistake*|typo|heartbeat|telemetry|sysprep|golden image|autoscal*|inventory|pipeline|vendor|marketing
    - re-?sync*|refresh*|re-?index*|reboot*|reinstall*|re-?imag*|in-house|company-issued|corporate|signed|trusted|sanctioned|whitelist*|allowlist*|exception|informational|housekeeping|clean-?up|capacity|performance|latency|outage|glitch|crash*|bug|patched|office|training
    - swapped|repaired|calendar|invoice paid|on file|colleague|audit|sandboxed|test(ing)? (environment|vm|account)|staging|dev box|logged off|as usual|business hours|mfa (passed|satisfied)|passed mfa
