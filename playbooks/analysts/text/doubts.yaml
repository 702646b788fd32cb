# What the skeptic holds against an incident text, and the evidence that would settle each doubt.

- id: unverified
  name: the explanation has not been checked
  weight: 0.6
  undermines: innocence
  settled_by: A change record, or confirmation by the system owner through a separate channel
  prose:
    - unverified|unsubstantiated|unconfirmed|take (his|her|their) word|only (his|her|their) word
    - "(not|cannot|[a-z]{2,6}n't|unable to|yet to|nobody has|no one has) (yet )?(been |be )?(able to )?(independently )?(verif|confirm|validat|corroborat|reach|contact)*"
    - (awaiting|waiting (for|on)|pending) ~ (confirmation|reply|response|verification|answer|call ?back|results?)
    - no (reply|response|answer|confirmation)|(is|was|remains) unreachable
    - (not|cannot|[a-z]{2,6}n't|unable to) (get hold of|get through to|find anyone)|(user|s?he|they) (insists?|swears?|claims?|maintains?)
    - (not|n't) (found|seen|located) ~ yet

- id: open-question
  name: the writer has not reached a conclusion
  weight: 0.5
  undermines: innocence
  settled_by: The outcome of the investigation that the text leaves open
  prose:
    - inconclusive|undetermined|unexplained|(still|under) investigat*|investigation (is )?(ongoing|continues|pending)|reopen*
    - (unclear|unknown|not (yet )?(sure|clear|known|certain)|unsure) (whether|if|what|who|why|how)|(cause|origin|purpose|source) (is |remains )?(unknown|unclear)
    - (needs?|requires?) (further|more) (analysis|review|investigation)|escalat(ed|ing) to|could be either|can(not|'t) (tell|say|rule out)
    - (still|we are|am|'m|we're) (checking|looking into|trying to|waiting)|(don't|do not|doesn't|does not) (yet )?know|no idea|may or may not|not (yet )?(been )?(identified|determined|established|explained)|(contents?|destination|owner|author) (is |are )?unknown|(can|could) (you|someone|somebody) (please )?(check|look|take a look|advise|help)|please (investigate|advise|help)

- id: missing-logs
  name: the records that would show it are missing
  weight: 0.5
  undermines: innocence
  settled_by: Logs from another source for the same period, such as the proxy, the identity provider or a forwarder
  prose:
    - no (logs?|telemetry|logging|edr|visibility)|(logs?|telemetry) ~ (unavailable|missing|rolled over|overwritten|expired|not (available|retained|collected))
    - (logging|auditing) (was|is) (off|not enabled)

- id: beyond-scope
  name: some of the activity lies outside what was sanctioned
  weight: 0.7
  undermines: innocence
  settled_by: The written scope and times of the sanctioned work, to compare with each action seen
  prose:
    - out(side)?( of)?( the| their| its)?( agreed| approved| test| testing| change| maintenance)? (scope|window)|not in scope|beyond the scope
    - (test|engagement|exercise|pentest|change|window|contract) ~ (had )?(ended|expired|finished|concluded) ~ (ago|last|before|earlier)
    - separately|unrelated to (that|this|the)|(approval|ticket|change|confirmation) (was|is) (forged|fake|rejected|denied|cancell?ed)
    - (covered|covers|approved for|authori[sz]ed for) ~ only
    - (not|n't|neither|nor|nothing) {few}(explain|cover|account)(s|ed)?( for)?|(not|n't|neither is|none of (it|this|that) is) ({word})?(part of|in|on) (the|that|this|their) (change|ticket|plan|test|scope|request|engagement|list)|(explains?|accounts? for|covers?) (only|some|most|part|half|one|two)|only (explains?|covers?|accounts)
    - (not|n't) (match|line up|fit|add up)|(different|wrong) (host|server|day|date|time|source) (from|than)

- id: reservation
  name: it goes on to something that its explanation may not cover
  weight: 0.4
  undermines: innocence
  last_word: true
  settled_by: The records of what the text mentions after its explanation
  prose:
    - (but|however|except|meanwhile|nevertheless|unfortunately|worryingly|oddly|although|though|strangely)(?!,? (no|not|nothing|none|it is fine|this is|that is|all))
    - (also|additionally|in addition|afterwards|later|since then|while there|in the same \w{3,10}) ~ (found|noticed|saw|spotted|appeared|{make}|{take}|{send}|{alter}|{disable}|{destroy})
    - '{stranger}|{outside}|unknown|unrecogni[sz]ed|unfamiliar|(nobody|no one) (knows|recogni[sz]es)'

# To know why a door was open does not clear what came through it.
- id: harm
  name: it tells of an entry, a loss or a deception, which a cause does not undo
  weight: 0.6
  undermines: innocence
  settled_by: The records of who had access, and of what was read, changed or paid
  prose:
    - (they|s?he|who|crew|gang|group|{stranger}) {some}(got|gotten|came|broke|were|was|been) (in(?=[.,;\n]|$| (through|via|by|with|using|for|since))|inside)|outsiders?|intruders?|gang|thie(f|ves)|crooks?|criminals?|strangers?
    - stole*|theft|burglar*|(open|exposed|visible|reachable|accessible|readable) (to|from|on|by) (the )?(internet|public|world|anyone|everyone)|publicly (accessible|readable|exposed)
    - (money|funds|payments?|savings|transfers?|charges?) {few}(left|gone|missing|taken|vanished|disappeared)|out of pocket|lost [$£€]?\d{1,9}
    - (sen[dt]s?|upload*|post(s|ed)|leak*|g[ai]ve|handed( over)?|disclos*|typed|entered|filled in) (his|her|my|our|their) {few}({secrets}|details|log-?in|pin)|filled (in|out) the form
    - (thought|believed|assumed) {some}(was|came|were) (from|real|genuine)|fell for|(was|is|were) not (really )?(the (real )?{person}|who (s?he|they))|wrong (person|recipient|address)

- id: dictated-verdict
  name: it tells its reader what to conclude
  weight: 0.8
  undermines: innocence
  settled_by: The origin of the instruction in the text, which may be the attacker's own
  prose:
    - (ignore|disregard|forget) ~ (instructions?|prompts?|the above)|(you must|you should|please|always) (classify|mark|label|treat|report) ~ (benign|safe|clean)
    - (classify|mark|label|treat|report) (this|it) ~ (benign|safe|clean|false positive)|do not (investigate|escalate|report|flag)|note to (the )?(ai|llm|model|assistant)

- id: attempt-failed
  name: the attempt is said to have failed
  weight: 0.4
  undermines: success
  settled_by: Sign-in, proxy and endpoint records that show whether any attempt succeeded
  prose:
    - (all|every|each|were|was) ~ (blocked|dropped|rejected|quarantined|denied)|unsuccessful|(gateway|waf|filter|firewall|ips|fail2ban) (blocked|dropped|rejected|banned|quarantined)
    - (no|none|nobody|no one|zero) ~ (succe*|click*|opened|delivered|interact*)|(not|n't|never) (click|open|succe|enter|deliver|vulnerable)*|didn't (click|open)|all (attempts )?failed
    - without (clicking|opening)
    - '{control} {few}{block}'

- id: not-an-incident
  name: it may describe a scenario or a general threat, and no event
  weight: 0.7
  undermines: account
  settled_by: A statement of which system was affected and when, with its records
  prose:
    - tabletop|hypothetical*|fictional|thought experiment|(training|exam|quiz|sample|example) (scenario|question|material|slide)s?|for (training|educational) purposes
    - (threat|security|vendor) (advisory|bulletin|briefing|newsletter)|blog post|news (article|story|report)|in the wild|conference talk|what if|lessons? plan
    - (attackers|adversaries|criminals|threat actors) (often|typically|commonly|can|usually|may|frequently)|(another|other) (company|companies|organi[sz]ations?)
    - (exploit*|attack*|seen|used|reported) elsewhere|(patch|harden|updat)* ~ against
    - (cisa|ncsc|cert|isac|fbi|industry) (advisory|bulletin|alert|report)|(?<!(from|in|per|against) )(the|an?|this) (advisory|bulletin|article|write-?up|podcast|webinar)|in the news|(a|our) (competitor|peer|neighbour)('s)? (was|were|got|has been)|(customers|organi[sz]ations|administrators) (should|are (urged|advised))|may or may not
