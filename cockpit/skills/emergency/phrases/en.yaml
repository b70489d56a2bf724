# Calls for help. These phrases are searched for anywhere in an utterance.
version: 1

lists:
  dial: call|dial|phone|ring|telephone|contact|alert|notify|summon|(call|ring|phone|dial) (up|for|in|out|through to)|send for|(make|place) a call to|(put|patch|get) [me|us] through to|connect [me|us] (to|with)|get (hold of|on the phone to|on the phone with)|(speak|talk) (to|with)
  fetch: (get|send|fetch|bring|request|need|needs|want|require|requires) [me|us|him|her|them|out|over|in]
  a: "[me|us|him|her] [the|an|a|some|and|in|on] [bloody|damn|goddamn|fucking|freaking|local|nearest|state]"
  crew: ambulance|ambulances|police|cops|coppers|paramedic|paramedics|medic|medics|emt|emts|ems|fire (department|brigade|service|engine|truck|crew|and rescue)|firefighters|firemen|coastguard|coast guard|highway patrol|sheriff|first responders|emergency (services|service|number|line|operator|crew|hotline)|rescue (services|team)|nine eleven
  skip: you|ever|even|actually|really|just|please|go|go and|you dare|bother to|try to|need to|needs to|has to|is going to|have to|want to|want you to|need you to|going to|gonna|think (we|i|you) (need to|should|have to)|let (him|her|them|anyone)
  who: i|we|you|he|she|they|people|everyone|who|that|one
  is: is|are|am|im|hes|shes|were|theyre|its|hes been|shes been|been|has been|have been|ive been|weve been|got|getting|went|gone|just|being|still|looks|seems|feels|feel|turning|going|turned
  cannot: cant|cannot|can not|can barely|can hardly|couldnt|isnt|is not|not|wont|will not|doesnt|does not|hasnt|stopped|barely|hardly|no longer|unable to|struggling to|trouble|difficulty|hard to|struggles to|arent
  his: my|his|her|their|the|your
  body: arm|arms|leg|legs|head|neck|back|chest|face|hand|hands|foot|feet|spine|ribs|side|body|throat|tongue|lips|mouth|eye|eyes|skull|ankle|hip|stomach
  vehicle: car|cars|truck|lorry|van|bus|vehicle|motorbike|motorcycle|bike|suv|trailer|engine|bonnet|hood|battery|dashboard|dash|boot|trunk|semi|tanker|motor
  person: someone|somebody|(a|the|that|this|an) [old|little|young] (man|woman|guy|lady|child|kid|boy|girl|person|pedestrian|cyclist|biker|motorcyclist|jogger|baby|driver|rider)|him|her|me|us|people
  obstacle: tree|wall|barrier|pole|post|lamppost|guardrail|guard rail|ditch|deer|moose|horse|cow|building|central reservation|median|river|lake|canal|sea|ravine|<vehicle>
  weapon: gun|knife|weapon|pistol|rifle|machete|bat|crowbar|hammer|axe|bomb
  title_word: song|track|album|film|movie|show|series|podcast|book|episode|game|band|playlist

emergency:
  request:
    - (mind|start|keep|try) (calling|dialling|dialing|phoning|ringing) <a> (<crew>|{number})|(try|redial) {number} again|redial {number}
    - <dial> <a> {number}|(call|dial|phone|ring) , {number}
    - "{start} {number} [,] [{number}] [,] (now|right now|quick|quickly|hurry|immediately|fast|please|right away|asap) {end}"
    - "{start} {number} [,] [{number}] [,] (call|dial|get|phone|ring) (them|it)"
  may_request:
    - "[i|we|he|she] (<fetch>|try) {number} [now|right now|please|on the (line|phone)] {end}"
  request.911:
    - (<dial>|<fetch>) <a> <crew>|<dial> [the] emergency {end}|<dial> a doctor {_} (dying|emergency)
    - (i|we|he|she|they) [really|urgently|still|just] (need|needs|want|require) <a> <crew>
    - (need|needs|send|get) [me|us|him|her] [some] [urgent|immediate] (medical|emergency) (help|assistance|attention)
    - "{start} [an|the] <crew> [,] [please] (now|right now|quick|quickly|hurry|immediately|fast|please|right away|asap) {end}"
    - "{start} [quick|quickly|hurry] [an|the] <crew> [,] (call|dial|get|phone|ring) (them|one)"
  request.help: "{start} (sos|s o s)|[make|place|start] [an] emergency call {end}|(make|place|start) [an|the] emergency [phone] call|(call|phone|ring|send) for help|(send|activate|trigger|call) [an|the] (sos|s o s|ecall|e call)"
  request.contact: (<dial>) [my|the|our] emergency contact
  calling: call|calling|dial|dialling|dialing|phone|phoning|ring|ringing|try|trying|redial|again
  names.911: "{number}|<crew>|emergency"

  describes.911:
    # Cries.
    - "{start} [please|oh god|god] help (me|us|him|her) [please] {end}|help [,] help|(somebody|someone|anyone|anybody) [please] help|{start} (please help|help please) {end}|(get|send) [some] help|mayday|save (me|us)"
    - (need|needs) (help|a doctor) [right] (now|fast|quick|quickly|urgently|immediately)|{start} (i|we|he|she) (need|needs) (help|a doctor) {end}|(an|medical|real) emergency {end}|its an emergency|this is an emergency|{start} emergency {end}|life or death
    # Crashes.
    - (had|been|in|theres|there is|caused|saw|seen|witnessed) [in] (a|an) [{_}] (accident|crash|collision|wreck|smash|pileup|pile up)|(car|traffic|road|bad|serious|terrible|major|horrible|head on) (accident|crash|collision|wreck)|{start} (accident|crash) {end}|hit and run
    - crashed|collided|overturned|rear ended|t boned|jackknifed|(<vehicle>|we|i|ive|weve|its) [has|have|just|has just] (flipped|rolled|spun out|spun off|went over)|<vehicle> [is|its] (upside down|on its (roof|side))|(were|im|we are|i am) [hanging] upside down
    - (hit|struck|ran over|run over|knocked (down|over|off)|ran into|run into|smashed into|slammed into|ploughed into|plowed into|went into|drove into|driven into|gone into) (<person>|(a|an|the|my|our|another) [{_}] <obstacle>)|<is> (hit|run over|knocked (down|over|off)|thrown|struck)
    - (off|over) (the|a) (road|bridge|cliff|edge|embankment) (and|into|{end})|(in|into) (a|the) (ditch|ravine|river|canal)|(airbag|airbags) [have|has|just|all] (went off|gone off|deployed|blew)|brakes (have failed|failed|are gone|have gone|arent working|dont work|are not working|wont work)|no brakes|<cannot> stop the car|(accelerator|gas pedal|throttle) [is] (stuck|jammed)|wrong way (down|on|up) the
    # Illness and injury.
    - heart attack|cardiac|(a|having|had) stroke|seizure|seizures|seizing|convulsing|convulsions|having a fit|<is> fitting|anaphylaxis|anaphylactic|allergic reaction|asthma attack|overdose|overdosed|overdosing|oded|diabetic (shock|coma)|in shock|heatstroke|heat stroke|hypothermia|haemorrhaging|hemorrhaging|miscarrying|miscarriage|poisoned|electrocuted
    - collapsed|collapsing|fainted|unconscious|unresponsive|lifeless|motionless|passed out|passing out|blacked out|blacking out|keeled over|slumped|out cold|knocked out|(lost|losing|in and out of) consciousness|(going to|gonna|about to) (pass out|faint|black out|die|collapse)|<is> [all|completely|really|very] (blue|limp|floppy|purple)
    - <cannot> (breathe|breathing|breath|responding|respond|conscious|waking|wake (up|him|her|them|my|the)|come round|coming round|swallow|get (any|enough) air|catch <his> breath|(feel|move|lift|raise) <his> [left|right] <body>|(feel|find) a pulse|stop (the bleeding|shaking|bleeding)|speak properly)|(he|she|hes|shes|they|baby|driver) <cannot> (moving|move|get up|speak|talk|answering)
    - no (pulse|heartbeat)|heart [has] stopped|gasping|wheezing|choking|suffocating|foaming|frothing|slurring|speech [is] [all] slurred|short of breath|drowning|(im|hes|shes|is|theyre|i am) dying|(hes|shes|theyre|might be|may be) dead|stuck in <his> throat|eyes [have|are|just] (rolled|rolling) back
    - chest (pain|pains|hurts)|<body> [is|are|has|have|feels] [gone|going|all|really|so|very] (numb|drooping|drooped|swelling|closing|crushed|broken|pinned|paralysed|paralyzed|burnt|burned)|chest [is|feels] [really|so|very] (tight|hurting|killing)|(pain|pressure|tightness) in <his> chest|(clutching|grabbing|holding) [at] <his> (chest|throat)|(broke|broken|hit|cracked|smashed|split) <his> (head|neck|leg|arm|back|skull)|bone [is] sticking
    - bleeding|blood (everywhere|all over|coming|pouring|gushing|spurting)|(of|much|up|in|losing|vomiting|coughing) blood|(<is>|badly|seriously|people|someones|somebodys) [really|badly|seriously] (hurt|injured|wounded|burned|burnt)|(lying|laying) [{_}] (in|on|by) the (road|street|ground|highway|motorway|pavement|sidewalk)
    - (swallowed|took|taken|drank|drunk|ate|eaten) [{_}] (bleach|poison|antifreeze|battery|too many (pills|tablets)|bottle of (pills|tablets)|all [of] <his> [sleeping] (pills|tablets))|bitten by|(kill|killing|hurt) (myself|himself|herself)|suicide|(going to|gonna|about to) jump
    - in (labour|labor)|(water|waters) [just|has|have|has just] (broke|broken)|(baby|babys) [is] coming|giving birth|having the baby|contractions
    # Fire, water and being trapped.
    - on fire|(caught|catching) [on] fire|(a|theres) fire|{start} fire (fire|{end})|flames|ablaze|exploded|explosion|blew up|<vehicle> [is] (burning|smoking|sinking)|smoke [is] (coming|pouring|filling|everywhere|billowing|in the)|(of|with|black|thick) smoke|smell (gas|smoke|burning)|(gas|fuel|petrol) [is] (leak|leaking)|carbon monoxide
    - <is> (trapped|pinned|sinking)|(trapped|pinned|stuck) (in|inside|under|on) (the|a|my) [burning] (car|wreck|wreckage|vehicle|truck|tracks|train tracks|railway|level crossing|crossing)|water [is] (coming in|rising|pouring|filling|up to)|filling [up] with water|(swept|washed) away|<cannot> get (out|him out|her out|them out)|(baby|child|kid) [is] locked in|(in|into) the (lake|water|sea|flood)
    # Violence.
    - (a|his|with) <weapon>|gunshots|gunfire|gunpoint|knifepoint|shots fired|(is|are|hes|theyre|someones) shooting|<is> (shot|stabbed|attacked|robbed|mugged|kidnapped|abducted|assaulted|followed|chased|carjacked|hijacked|raped|beaten)|carjacking|(stabbed|shot|attacked|attacking|chasing|following|threatening|strangling|beating|ramming|kidnapped|robbing|hitting) (<person>|my)
    - (trying to|going to|gonna) (kill|hurt|break in|break into|get into (my|the) car|get in (my|the) car|drag|run (me|us) off|force (me|us)|smash)|breaking into|smashing <his> (window|windows|windscreen|windshield)|(took|taken|grabbed|snatched) my (baby|child|son|daughter|kid)

  # The words just before a request. The longest that fits decides.
  skipped: just|really|actually|ever|even|please|go|go and|now
  urges:
    - quick|quickly|hurry|please|someone|somebody|anyone|and|lets|let us|why dont you|(can|could|will|would) (you|someone|somebody|anyone) [please|just]|(begging|telling|thank|beg) you|i said|help me
    - (need|needs|have|got|want|like|time|going to need|gonna need|ought) [you|someone|somebody] to|gotta|(we|you|i|someone|somebody|youd|wed) (must|better|had better|really|urgently)|(we|you|someone|somebody) should|{start} (i|we) think (we|you|i) should
  wavers:
    - not|cant|cannot|couldnt|maybe|perhaps|i|we|you|do|does|whether|when|i should|(should|shall|do|can|could|may|must) (i|we) [just] [need to|have to]|(whether|if) (i|we) (should|need to)|whether to|(do|does) (he|she|they|you)|(might|may) [need to|have to]|tomorrow|later|tonight|minutes|afterwards
    - (said|says|saying|shouted|shouts|shouting|yelled|yells|yelling|screamed|screams|screaming|cried|cries|goes|told (me|us)|tells (me|us)|telling (me|us)|asked (me|us)|asking (me|us)|wants (me|us)) [,] [to|we should|i should|we need to|please]
  mentions:
    - to|the|a|an|my|called|named|titled|say|type|word|words|like|(<who>|it) (would|will|could|might|can|did|always|usually|often|sometimes|normally|only|automatically)|he|she|they|people|if|unless|exit|room|route|junction|at|ill|hell|shell|theyll|id|hed|gonna|did (you|they|he|she|someone|anyone|somebody)|(does|will|would|can) (it|the car|this car)|(in|for) (an emergency|emergencies|case of {_})
    - (how|when|why|where) (do|does|would|should|can|did) (i|we|you|people|they) [need to|have to]|(if|when|unless|before|after|time) (i|we|you|they|someone) [ever|need to|have to]|(had|used|about|threatened|supposed) to|(nearly|almost) had to|number to
  denies:
    - (dont|do not|never|didnt|did not|wont|will not|shouldnt|should not|mustnt|must not|neednt|need not|doesnt|does not|wouldnt|would not|lets not|better not|rather not|not to|nobody|no one|without|not going to|not gonna|no longer) [<skip>] [<skip>]
    - no (need|reason|point|call|cause) [for (you|us|me|anyone)] [to|in]|not (necessary|worth) [to]|dont think [i|we|he|she|they]|(dont|do not) (want|need) (anyone|anybody) to

  # The words just after it.
  then_urges: "[,] if you (can|could|would|please)|[,] in the next|[,] is anyone"
  then_asks: or what
  then_wavers: "[{_}] (without|with no) {_}|[,] [but] [only] (if|when|unless|once|in case|later|tomorrow|tonight|after|next time|as soon as we|in {_} (minute|minutes|hour|hours)|in an emergency|in emergencies)|[,] (he|she|they|it) (said|says|shouted|yelled) {end}|or not|or (should|do) (i|we)"
  then_mentions:
    - station|stations|brake|report|reports|museum|academy|driver|chaser|scanner|radio|officer friend|website|non emergency|<title_word>|dealer|dealership|turbo|carrera|degrees|percent|miles|kilometres|kilometers|dollars|pounds|main|street|road|avenue|records|on spotify|by the|by {_} {end}|from the (album|film|movie)
    - (is|was) (a|the|my|what|not|such) {_}|means|last (night|week|year|time|month)|yesterday|for (that|this sort|a flat)
  taken_back: (no [,] (wait|stop|no|hang on|hold on)|wait [,] no|actually [,] (no|dont)|never mind|nevermind|cancel [that]|forget it|scratch that|(just|only) (kidding|joking)|not really|dont|do not|no need|not (yet|now)|false alarm) [,] [{_}] [{_}] [,] [{_}] {last}

  # What frames the whole sentence.
  title: "{start} [please|can you|could you|now|hey|ok|okay|just|i want to|lets] (play|put on|listen to|queue|queue up|shuffle|stream|watch|search for|look up|google|text|type|spell|translate|who (sings|sang|wrote))|<title_word> (called|named|titled)|(the|that|a) (song|movie|film|album|podcast)"
  supposes: "{start} [and|but|so|only|just|now|please] (if|when|whenever|unless|in case|in an emergency|in the event|should (i|anything|something)|once|suppose|imagine|what if|next time|after (we|i|this|that)|remind me)"
  dangles: "{start} [please|and|but] (dont|do not|never) [ever]|(said|says|reads|shouted|yelled|was like)"

  # What makes a description no emergency.
  unreal:
    - "{start} [and|but|so|hey] (what|whats|how|why|where|which|who|is there|are there|was there|does|did|will|would|can (a|the|you tell)|tell me|explain|any|avoid|show|check|find|remind|if|when|in case|imagine|suppose)"
    - yesterday|last (night|week|year|month|time|summer|winter)|ago|used to|once {end}|back in|as a (kid|child)|nearly|almost|in (the|that) (movie|film|game|show|book|news)|on (the news|tv)|dreamt|dreamed|(just|only) (kidding|joking)|laughing|with laughter|of boredom
  harmless_before:
    - (not|no|nobody|no one|nobodys|no ones|never|isnt|arent|wasnt|werent|havent|hasnt|didnt|without|dont) [is|was|has|have|got|been|really|even|having|had|think (im|hes|shes)] [a|an|any] [badly|seriously]
    - (phone|app|computer|laptop|market|stocks|server|system|screen|game|software|website|navigation|party|team|he|she) [has|just|is|keeps|was] on|(phone|app|computer|laptop|market|stocks|server|system|screen|game|software|website|navigation|maps|spotify|song|team) [has|just|is|keeps|has just]|(give|gave|giving|gives) me [a]|nose [is]
  harmless_after: (for|to) (a|an|some|know|see|get|hear|go|try)|(at|on) (my|his|her|a) (place|house|couch|sofa)|with (joy|laughter)|(sale|drill|extinguisher|station|alarm|kit|exit|room|course|diet|insurance|report|claim)|today {end}

  # The answer to an offer.
  accepts: "{start} [oh|god|oh god] (yes|yeah|yep|yup|ok|okay|sure|please|uh huh|of course)|(call|dial|ring|phone|get) (them|it|now|someone|one)|hurry|quick|quickly|do it|go ahead|go on|{start} (call|dial|now|help) {end}"
  refuses: "{start} (no|nope|nah|wait)|dont (call|dial|do|bother|need)|do not|no need|cancel|never mind|not (now|yet|necessary)|(im|were|hes|shes|its|i am|we are) (fine|ok|okay|alright|all right)|false alarm"

# The number for each kind of emergency that is known by its meaning.
names:
  needs.911: medical|crash|rescue|crime
