# Whole utterances that the device shouldn't take, or not alone.
version: 1

lists:
  someone: mom|mum|mommy|mummy|mother|dad|daddy|honey|darling|babe|baby|sweetie|sweetheart|dear|kids|guys|son|grandma|grandpa|dude|bro|buddy|mate
  outing: the (movies|cinema|beach|toilet|bathroom|party)|a (movie|party|concert|game)|school
  taking_back: dont|do not|dont (bother|do (it|that))|not (yet|now|really|just yet|right now|quite yet)|never mind|nevermind|(forget|cancel|scratch|scrap|ignore|disregard|skip|belay|strike|leave) (it|that|this|them|about it|i said that|what i said)|cancel|(just|only|im) (kidding|joking)|kidding|i take (it|that) back|changed my mind|no need|(maybe|better|rather|lets) not|hold off|nah|(were|im|its|we are) (fine|good|ok|okay|all right|alright)|on second (thought|thoughts)|as you were
  subordinator: if|when|whenever|unless|once|until|till|after|before|while|provided|providing|assuming|supposing|as soon as|as long as|so long as|in case|the (moment|minute|second|instant)|by the time|next time|every time|each time|only then
  moment: later|tomorrow|tonight|yesterday|soon|shortly|eventually|afterwards|sometime|someday|noon|midnight|midday|sunset|sunrise|dusk|dawn|lunchtime|oclock|pm|monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekdays|weekends|(next|last) (week|month|year|stop|exit|junction)|in the (morning|afternoon|evening)|in a (bit|while|moment|minute|second|sec)|yet
  telling_of: said|says|say|told|tells|tell|telling|asked|asks|shouted|shouts|shouting|yelled|yells|yelling|screamed|whispered|wrote|writes|reads|texted|(he|she) goes|was like|quote|suggests|suggested|recommends|according to|(phrase|words|command|sentence)

talk:
  aside:
    - "[hey|oh] [,] <someone> {_}|{_} , <someone> [?]"
    - (i|we) (want to|wanna|need to|should) go (home|to <outing>) [{_}]|lets go to <outing> [{_}]
  chat:
    - "[{_}] (tell|read) (me|us) (a|an|another|about|something) [{_}]"
    - "[{_}] (explain|translate|make up a|write [me] a|lets (chat|talk)|a joke) [{_}]"
  prompt:
    - "[please|ok|okay] [,] (go on|carry on|tell me more|and then [what]|then what|keep talking) [please] [?]"
  goodbye:
    - "[ok|okay] [thanks|thank you] (goodbye|good bye|bye|bye bye|thats all|that is all|thatll be all|stop listening|see you [later]) [jarvis] [thanks|thank you|for now]"
  unfinished:
    - "[{_}] (and|then|but|or|also|the|a|an|my|to|at|of|by|for|with|when|if|until|except|uh|um|er|erm|point|minus|could you|can you|i mean)"
    - "[{_}] (turn|switch|roll|put) (on|off|up|down) [the|my|all] [rear|back|front|left|right|passenger|passengers|driver|drivers]"
  # A sentence that `awaits` is unfinished until it holds something that `completes` it.
  awaits:
    - "[{_}] (turn|switch|put|set) (the|my|our|all) {_}"
  completes:
    - "{_} (on|off|up|down|to|at|higher|lower|warmer|cooler|louder|quieter) [{_}]"
  adds:
    - (and|also) {_}|{_} (too|as well)
  defers:
    - "[but] [only] (when|if|once|after|as soon as|before|tomorrow|later|not now|not yet|in a (bit|moment|while)) [{_}]"

  # A correction of the last request. What `restates` may be a whole one, and what `narrows` only picks among its seats.
  restates:
    - "[no|nope|no no|sorry|oops] [,] i (said|meant|mean|asked for) [,] {rest} [[,] not {_}]"
  corrects:
    - "[no|sorry] [,] not (mine|me|my side|that|that one|this one|here|{number}|(the|my) {_}) (,|, but|but) [i (said|meant)] {rest}"
    - "[no] [,] not (mine|me|that one|this one) {rest}"
    - (no no|no wait|no [,] sorry|no|nope|sorry|oops|wrong (one|side|window|seat)) [,] [make (it|that)] {rest} [instead|[,] not {_}]
    - "{rest} , not (mine|me|{number}|(the|my) {_})"
  narrows:
    - "[no] [,] (just|only) {rest}|{rest} only"

  # The words around a name that a slot has taken with it.
  before_a_place:
    - "[me|us] (a|an|any|some|another|[the|a] (<near>|local)) [good|nice|decent|nearby|local]|me|us"
  after_a_place:
    - "[,] (<around>|near (us|me|here)|in the area|in town|around|from here|on the map|(on|along) (the|my|our) (way|route)|en route|within {_}|(that|which) is {_}|thats {_}|[where] (i|we) can {_}|for (tonight|the night))"
    - "[,] [and|but|while] (with|without|using|by|via|take|taking|avoid|avoiding|on) [{_}] (traffic|(quickest|fastest|shortest|best) (route|way)) [{_}]|as (fast|quickly|soon) as {_}"
  after_a_name:
    - "[,] (please|for (me|us)|thanks|thank you|right now|right away|instead|(will|would|can|could) you)"
  asks_for_a_name:
    - "{_}"
  wish_after_a_name:
    - "[,] ([and] (avoid|avoiding|steer clear of|stay off|keep off) {_}|(and|to) (tell|ask|say|let|see|check|find out) {_}|saying {_})"
  any_of_its_kind:
    - "[{_}] (a|an|any|some|another|<near>|local) [good|nice|decent]|(<around>|near us|within) [{_}]"

  gives_a_reason:
    - (so|because|cos|cause|since|as|for|to) {_}

  # Words that no model may take for a harmless reason.
  puts_off:
    - "[{_}] (<moment>|<subordinator>|said|says|told|tells|asked|shouted|yelled|wrote|was like|quote|according to) [{_}]"
    - "[{_}] (dont|do not|never|not|rather than|instead of|no need) [ever|to|you|you dare]"

  # What words that are left over beside a command may mean.
  retracts:
    - "[{_}] <taking_back> [<taking_back>] [now|yet|just yet|it|that|after all|please|thanks|then|though|a (second|sec|minute|moment)]"
    - "[but|oh|actually|um|uh|or] (no|nope|nah|wait|hold on|hang on|not|stop) [no|wait] [please|thanks|a (second|sec|minute|moment)]"
  hedges:
    - "[{_}] (<moment>|<telling_of>|<subordinator>) [{_}]"
    - "[but|and|only|just|maybe|first thing|right|then] (at|in|on|by|around|about|during|upon|within|from|past|near|outside|as|come|next|every|each|this (morning|afternoon|evening|weekend)) {_}"
    - "[{_}] (dont|do not|not|never|quit|stop|avoid|rather than|instead of|no need) [ever|to|you|you dare]|(dont|do not|never|but|not|no|nah|wait|hold|hang|actually|or|should|had|were it|any|only) {_}|{_} (and you|and then|then)"
  holds_a_time:
    - "{_} (<moment>|<subordinator>|<taking_back>|at {number}|(he|she|they) (said|says)) [{_}]"
  name_ends_badly:
    - "{_} ((<subordinator>|at|on) (we|i|were|im|weve|ive|the|you|youre|it|its|she|shes|he|hes|they|theyre|my|this) {_}|<taking_back>|tomorrow [morning]|later [on]|tonight|at {number}|not (yet|now)|(he|she|they) (said|says))"

  # While something moves: pain, a part of the body or a warning, and short talk that is none of those.
  cry:
    - "[{_}] (ouch|ow|oww|owww|ah|ahh|aah|argh|agh|whoa|woah|oi|yikes|careful|carefully|caution|danger|beware|(watch|look) out|hang on|(watch|mind) (it|the|your|his|her|my|their|that|yourself|for|out)|heads up|hurts|hurt|hurting|trapped|trapping|stuck|caught|jammed|pinched|pinching|squashed|squashing|squished|squishing|crushed|crushing|squeezing|choking|in the way|sticking out|hanging out|leaning out|(get|stand|stay|move|keep) (back|clear|away)|(oh|my) (god|no)|shit|jesus|reverse it|get it off|let go) [{_}]|[{_}] help [me|him|her|us|please]|help (hes|shes|im|its|my|his|her|the) {_}"
    - "[{_}] (hand|hands|finger|fingers|fingerss|thumb|arm|arms|elbow|wrist|head|heads|neck|hair|ponytail|face|nose|ear|leg|legs|foot|feet|toes|shoulder|paw|paws|tail|scarf|sleeve|leash|lead) (is|are|was|in|out|still|there|under) [{_}]|[{_}] (my|his|her|your|their|the|its|babys|dogs|kids) [little] (hand|hands|finger|fingers|thumb|arm|arms|elbow|wrist|head|neck|hair|ponytail|nose|leg|legs|foot|toes|paw|paws|tail|scarf|sleeve|leash) [{_}]"
    - "[{_}] (baby|kid|kids|child|dog|cat|puppy|someone|somebody|hes|shes|im|theyre) [is|are] (still|right|under|underneath|behind|in there|there|standing|reaching|climbing|leaning) [{_}]"
  calm:
    - "[oh|ok|okay] (thanks|thank you|cheers|good|great|nice|lovely|perfect|better|much better|thats better|fine|cool|right|yes|yeah|ok|okay|sure|hello|hi|uh huh|hmm|mm|um|uh|haha|bye|(good|nice|lovely|great) {_}) [{_}]|(how|what|where|who|why|when|which|whats|wheres) [{_}]"
  cancels_call:
    - "[no|oh|oh no|wait|sorry|oops|please] [no|wait] (cancel [it|that|the call]|(stop|end|abort) (the call|calling|dialling|dialing)|abort|hang up|never mind|nevermind|wrong (number|person|one)|dont call [{_}]|i didnt mean (that|to|it) [{_}]) [cancel] [please]"
