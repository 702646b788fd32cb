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

- id: open-question
  name: the writer has not reached a conclusion
  weight: 0.5
  undermines: innocence
  settled_by: The outcome of the investigation that the text leaves open
  prose:
    - inconclusive|undetermined|unexplained|(still|under) investigat*|investigation (is )?(ongoing|continues|pending)|reopen*
    - (unclear|unknown|not (yet )?(sure|clear|known|certain)|unsure) (whether|if|what|who|why|how)|(cause|origin|purpose|source) (is |remains )?(unknown|unclear)
    - (needs?|requires?) (further|more) (analysis|review|investigation)|escalat(ed|ing) to|could be either|can(not|'t) (tell|say|rule out)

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

- id: reservation
  name: it goes on to something that its explanation may not cover
  weight: 0.4
  undermines: innocence
  last_word: true
  settled_by: The records of what the text mentions after its explanation
  prose:
    - (but|however|except|meanwhile|nevertheless|unfortunately|worryingly|oddly)(?!,? (no|not|nothing|none|it is fine|this is|that is|all))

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
