# How English marks what a writer denies, supposes, suspects or merely repeats. docs/verdicts.md gives the phrase syntax.

english_words: >
  the and of to was were is are be been has have had with from for that this it on at by not but we they he she our
  their his her which after before when as or any all did does there you your my
foreign_words: >
  der das und ist nicht ein eine einen wurde wurden auf mit von keine kein dem den im auch wir nach bei für über
  le la les des une est été pas sur dans avec pour aucun aucune nous du qui que au sont il ce
  el los las una fue por con para del se ha en de ningún sin pero como
  foi não uma com da dos em nenhum non di della stato stata nel che sul nessun è
  het een niet geen werd zijn op voor och att inte på är ikke og nie się jest na został że
  bir ve bu için değil ile yang dan tidak dari pada ei ja oli

# Nothing before one of these governs a phrase after it.
clause_breaks:
  - but|however|although|though|yet(?= (the|a|an|it|we))|whereas|instead|nevertheless|except|until|;| - | — | – |\|
  - (and|,) (then|later|found|we found|confirmed|discovered|it|we|they)|, and|turn(ed|s) out|in fact|actually

negations:
  - (?<![-/=\w])(no|not|never|without|neither|nor|none|nothing|nobody|zero|cannot)(?= |$)
  - "[a-z]{2,6}n't|(did|was|is|does|do)nt"
  - rul(ed|es) out|absence of|lack of|free (of|from)|negative for|clean of|rather than|unrelated to|den(y|ies|ied) (any|that)
  - (unable|failed) to (find|identify|locate)
# These look like negations and deny nothing that follows.
false_negations:
  - not only|no doubt|no longer|not (long|just)|no one (noticed|saw)|without (delay|warning|mfa|a password|being|any user)
  - (not|n't|cannot|never) (be )?(yet )?(rule|ruled|exclude|excluded)( out)?
  - "[a-z]{0,6}(not|n't) (stop|block|prevent|catch|notice|detect|flag|remove|quarantine|realise|realize)* (?=(the|this|that|it) )"
  - (nobody|no one|none of (us|them)) ({word})?(recogni[sz]es?|knows|owns|remembers)|(not|n't) (explain|cover|account for|include)|(not|n't) (\w{2,12} )?in time|no (password|mfa|authentication)|not (blocked|stopped|prevented)
negation_ends:
  - and|when|after|because|since|while|before|so|as|which|who|then|despite|during|just|only|:|\(|\)
  - by|from(?= (an?|the) )|that(?= (was|is|had|has) )
negations_after:
  - ^( [\w-]{1,20})?( [\w-]{1,20})?( [\w-]{1,20})? (was|were|is|are|has|have|had|could|did) ?(not|n't|never) (been |be )?(found|observed|detected|seen|present|identified|involved|evident|occur*|happen*|take place|the cause|filed|raised|given|granted|on file|located|exist*|in progress|running|scheduled)
  - ^( [\w-]{1,20})?( [\w-]{1,20})? (was|were|is|has been|have been) (ruled out|excluded|disproved|absent|negative)
  - '^( [\w-]{1,20})?( [\w-]{1,20})?"? ?[:=?] ?"?(none|no|false|0|negative|nil|n/a|not (found|detected|observed))(?![.:]\d)'
  - ^( [\w-]{1,20})? (was|were|is|are|has|have|did) ?(not|n't|never) (been )?(execut*|run|used|install*|deploy*|launch*|download*|created|performed|attempted|established|possible|touched)
  - ^ not (found|detected|observed|present)|^-free

hypotheticals:
  - if|whether|unless|suppos(e|ing)|imagine|assum(e|ing)|hypothetical*|in (case|the event)|would|should|were (this|it)
  - (could|can|will|may|might) (be used|allow|enable|let|lead|result)|what happens|how (to|do|does|can)
  - (check|scan|hunt|search|look|test|monitor|watch|review|examin|inspect|swe[ep])* ([\w-]{1,20} )?([\w-]{1,20} )?([\w-]{1,20} )?for
  - to (prevent|detect|avoid|rule out|simulate|mimic|emulate|spot|recogni[sz]e|protect|mitigate)|(protect|defen|guard|harden)* against
  - (risk|fear|case|example|examples) of|(training|awareness|article|guidance|course|talk|webinar|lesson|newsletter) (on|about)
  - (please|need to|needs to|asked to|want to|trying to|awaiting|waiting for|waiting on|pending|yet to)(?= (be )?(confirm|verif|check|approv|determin|find out|establish)*)
  - (advisory|bulletin|article|report|paper|pdf|slides?|deck|book|podcast|blog|post|presentation|documentation|thesis|video|wiki|page|story) (about|describ*|discuss*|on how|warns?|explain*)|(advisory|bulletin|paper|slides?) on|scenario|asked (about|how|what)|questions? about|(defend|protect)* (\w{1,12} )?from
# After these, a behaviour is only a topic: "ransomware training".
topics:
  - ^[ -](awareness|training|protection|prevention|policy|playbook|readiness|insurance|definitions?|signatures?|filter*|scans?|scanner|rules?|drill|tabletop|simulation|exercise|test|resistant)

hedges:
  - (possible|potential|suspected|apparent)(?=.{0,20}$)|(is|was|seems) possible|(we|i) suspected|possibly|potentially|(?<!(in|of|since|\d) )may(?= [a-z])|might|could(?! not)|maybe|perhaps|probabl[ey]|(un)?likely|presumabl[ey]|suspects?|apparently
  - (appear|seem)* (to(?! (come|be) from)|like|that)|look* like|resembl*|think*|thought|believ*|guess*|wonder*|worr*|concern* (about|that|of)|hop(e|es|ing)
  - not (sure|certain|clear)|unsure|unclear|unconfirmed|alleged*|rule out|as if|similar to|reminiscent of
# What an alert says is alleged, not established.
allegations_after:
  - ^["')]? ({word})?(alert|alarm|warning|rule|signature|heuristic|detector|analytic)s?|^-(like|style)|^["']? (detection|hit|flag|scare|report)s? {some}(is|was|were|are)
  - ^["'] {few}(pop-?up|message|banner|notification|page)
allegations:
  - (alert|alarm|rule|detection|signature)s? ((fired|triggered|raised) )?(for|on|about|named|titled)|(flagged|alerted|fired|triggered|reported|misidentified|misclassified) ([\w.-]{1,30} )?([\w.-]{1,30} )?(as|for|on)
  - (flagged|quarantined|labell?ed|classified|reported|tagged) (\S{1,60} ){few}as(?= {few}$)|looked like|signatures including
  - (hits?|match(es)?|tickets?) (for|on) (?=["']?$)|(lit up|went off) (with|for|on)|(thought|feared|panicked|worried) (that )?{few}(was|were|had)
hearsay:
  - claim*|insist*|says|said|saying|stat(es|ed|ing)|told|tells|according to|assur*|swears|maintains|asserts|supposedly|reportedly
  - supposed to be|meant to be|rumou?r*
# A belief since given up.
retractions:
  - (initially|at first|originally|mistakenly|wrongly|incorrectly|previously) ([\w-]{1,20} )?([\w-]{1,20} )?(closed|thought|believed|dismissed|marked|classified|assumed|treated|triaged|looked|labell?ed|reported)
# After one of these, every explanation given before it is a belief given up.
reversals:
  - (that|this|which|it|we|i) (was|were|proved|turned out( to be)?) (wrong|mistaken|premature|untrue|a lie)|(was|is) not (true|the case)|spoke too soon|scratch that|re-?open(ed|ing)|correction(?=:)|on (a )?(second|closer) (look|review|inspection)
# What only passes for innocent.
pretences:
  - (e-?mail|note|message|caller|page|pop-?up|attacker|sender) (said|says|claim*|stat*|read|reads)|(named|called|titled|labell?ed) (?=["'])
  - disguis*|masquerad*|pos(e|es|ed|ing) as|pretend*|impersonat*|purport*|spoof*|mimick*|fake|bogus|forged|counterfeit|trojani[sz]ed
  - (made|named|designed|crafted) to (look|resemble)|under (the )?(guise|cover|pretext)|abus(ed|es|ing)|hijack*|claim* to be
  - (was|were|been) (told|asked|instructed|tricked)|(named|styled|dressed( up)?) (like|after|as)|imitat*|(hid|hidden|hiding|buried) (in|inside|among|behind)
