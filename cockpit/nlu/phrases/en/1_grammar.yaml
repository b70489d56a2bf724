# The small words: verbs, amounts, zones, and what tells a request from talk. Apostrophes are ignored.
version: 1

lists:
  very: a bit|a little|a little bit|a tad|kind of|kinda|so|very|really|too|way too|a bit too|a little too|rather|quite|pretty|super|slightly|awfully|absolutely|totally|bloody|terribly|incredibly|extremely|a touch|sort of|far too|much too
  utmost: as possible|as (it|they) (goes|go)|as (itll|theyll|it will|they will|it can|they can) (go|get)|as you can
  partner: wife|husband|partner|girlfriend|boyfriend|mum|mom|mother|dad|father|friend|missus|date|mother in law|grandma|nan|gran|guest
  partners: wifes|husbands|partners|girlfriends|boyfriends|mums|moms|mothers|dads|fathers|friends|grandmas|nans|dates
  children: kids|kid|children|child|baby|son|daughter|boys|girls|little (one|ones)|toddler
  childrens: kids|childrens|childs|babys|sons|daughters

words:
  pause: ","
  filler pause: right ,|right then ,
  asked pause: "?"
  and: and|then|and then|but|plus|as well as|so then
  and.afterwards: after that|afterwards|afterward
  please:
    - you can|feel free to
    - needs to be|need to be|make sure
    - please|kindly|lets|lets try|lets have|let us|go ahead and|help me|time to|be sure to|make sure to|i said|do me a favor and
    - (i|we) (want|need|would like|wanna) [you] [to]|(id|wed) like [you] [to]|give me|get me|gimme|make me|brew [me]|let me have
  can:
    - (can|could|would|will) (you|u|we)|would you mind|do you mind|(can|could|may) (i|we) (have|get)|how about|why dont you|is it possible to|any chance you could|do you think you could|i wonder if you could
  filler:
    - button|press|touch|tap|hit
    - for a while|for a moment|for now
    - alexa|siri|olly|google|assistant|computer|yo|overall|number|to be|mate|buddy|reading
    - in (miles|kilometres|kilometers|km|psi|bar|kpa|fahrenheit|celsius|mph)|at the moment
    - this|that|it|them|those|these|some|of|for|with|by|from|just|um|uh|er|erm|ah|oh|ooh|hmm|well|hey|hi|ok|okay|so|alright|yeah|go
    - for a (sec|second|bit)|than that
    - in here|in the car|of the car|inside|here|interior|side|sides|zone|area|row|position|setting|control|both|about|around|approximately|roughly|only
    - for me|for us|speak|talk|air out|let in|get|way|out|one|ones|of the way
  filler.now: now|right now|quickly|immediately|right away|straight away
  filler.article: the|a|an|my|our
  filler.thing: car|cars|vehicle|cabin|function|system|power
  # Skipped for comfort. They may also tell of a state, a doubt or someone else's doing.
  filler.loose: your|currently|current|maybe|be|really|still|getting|feeling|feel|feels|have|yourself|could|there|enough
  tail: thanks|thank you|cheers|if you can|if you could|if you would|if you dont mind|for me|for me please|instead
  tail.can: will you|would you|could you|can you
  correction: no [,] sorry|no wait|wait no|no ,|no no|oh no|i mean|i meant|actually|sorry|or rather|make that|scratch that|correction|wait|no actually
  scrap: never mind|nevermind|forget it|forget that|cancel that|on second thought|on second thoughts

  verb.on spatial: open|open up|pop|pop open|slide open
  verb.on: (turn|switch|put|flip|power|stick|whack|bung|flick) on|start|start up|activate|enable|engage|fire up|run|use|resume
  verb.off spatial: close|close up|shut|(close|shut) (it|them) [back] up
  verb.off: (turn|switch|shut|power|flip) off|shut (it|them|that) off|off|shut down|deactivate|disable|disengage|kill|cut|cancel|end
  particle.on: on|back on
  verb.halt: stop|halt|pause|freeze|hold|stop (opening|closing|moving|raising|lowering)
  verb.lock: lock|lock up
  verb.unlock: unlock
  verb.fold: fold|fold in|fold up|retract|tuck|tuck in|pull in
  verb.unfold: unfold|fold out|extend|deploy
  set: set|chuck|shove|stick|whack|bung|flick|nudge|scoot|shift|swing|turn|switch|put|make|change|adjust|roll|wind|bring|move|crank|bump|dial|keep|slide|pull|pump|knock|take|direct|point|aim|send
  set.ongoing: turning|rolling
  to: to|over to|back to|into
  to.until: until its
  to.at: at
  way.up: up|back up|raise|higher|high|lift|raising
  way.down: down|back down|lower|drop|low|lowering
  way.more: speed (up|it up|them up)|increase|boost|stronger|strong|harder|faster|wider|bigger|increasing|crank up|greater|rise
  way.less: ease off|ease it off|decrease|reduce|weaker|weak|slower|gentler|smaller|slow|slow down|ease|reducing
  bit: a bit|a little|a little bit|a tad|a touch|slightly|a notch|one notch|somewhat|bit|little|partly|partially|part way|a smidge
  again: more|further|again|some more|keep going|once more
  again.loose: even|another|add
  reverse: less|too much|too far|not that much|not so much
  also: also|as well|same|same for|the same|do the same|same thing|likewise
  except: except|except for|apart from|other than|but not
  mode: mode
  too: too|way too|a bit too|a little too|far too|much too|very
  after: after|from now
  after.in: in

  extreme.max: to hi|max|maximum|highest|full|full blast|full power|strongest|maximal|max out|blast|to high|on high|loudest|as (high|fast|loud|strong|bright) <utmost>|[on|to] its (highest|max)|on the (highest|fastest)|fastest|flat out|full whack
  extreme.min: to lo|min|minimum|lowest|weakest|minimal|to low|on low|as (low|slow|quiet|gentle|dim) <utmost>|[on|to] its lowest|on the (lowest|slowest)|slowest
  extreme.mid: medium|middle|mid|moderate
  extreme.full way.down: right down
  extreme.full way.up: right up
  extreme.full: all the way|fully|completely|right the way|entirely|wide
  extreme.crack: a crack|an inch|a sliver|a gap
  verb.on extreme.crack: crack|crack open
  share.50: half|halfway|half way|a half|and a half|half a|half an|one half
  share.25: "[a|one] quarter open|quarter|a quarter|one quarter|a quarter of an"
  share.75: three quarters
  share.33: a third|one third
  share.67: two thirds
  unit.degrees: degree|degrees|°
  unit.degrees celsius: celsius|centigrade|° c|c
  unit.fahrenheit: fahrenheit|° f|f
  unit.level: level|levels|notches|step|steps|stage|clicks|bars
  share.200 unit.level: a couple [of] (notches|levels|steps|clicks)
  share.200 unit.degrees: a couple [of] degrees
  unit.percent: percent|per cent|%
  unit.second: second|seconds|secs
  unit.minute: minute|minutes|min from now|mins|minutes time
  unit.hour: hour|hours
  when.stopped: (when|once|after|as soon as|the next time) (we|i|the car|were|weve|im|ive|we are|we have|the car is|the car has) (stop|stops|stopped|come to a stop|comes to a stop|pull over)|when stopped|at the next stop
  when.parked: (when|once|after|as soon as) (we|i|the car|were|weve|im|ive|we are|we have|i am|the car is) (park|parks|parked|in park)|(when|once) parked
  when.sometime: later|later on|in a while|in a bit|in a little while|soon|in a few minutes|on the way (back|home)

  zone.driver: (driver|drivers) one|driver|drivers|front left|left front|driver seat side
  zone.passenger: (passenger|passengers) one|passenger|passengers|front passenger|front passengers|front right|right front|co driver|shotgun
  zone.rear_left: (rear|back) left|left (rear|back)|behind the driver|(rear|back) (driver|drivers) side|(driver|drivers) side (rear|back)
  zone.rear_right: (rear|back) right|right (rear|back)|behind the passenger|(rear|back) (passenger|passengers) side|(passenger|passengers) side (rear|back)
  zone.front: front|up front|in front|in the front|first row|at the front|[the] (both|two) of us|both sides
  zone.rear: rear|back|back one|rear one|back seat area|back here|in back|in the back|in the rear|second row|middle row|backseat|at the back|back there|rear passengers
  zone.third: (third|3 rd|last|rearmost) row|very back|way back
  zone.rear_middle: (rear|back|second row) (middle|centre|center)|(middle|centre|center) (rear|back)
  zone.rear_middle device.seat: (middle|centre|center) seat
  zone.third_middle: third row (middle|centre|center)
  zone.left: left|left hand|left one
  zone.right: right|right hand|right one
  zone.all: all|every|all four|everyone|everybody|everywhere|whole car|entire car|each|everyones
  zone.others: other|others|the rest|everyone else
  zone.opposite: other (one|side)
  zone.behind: behind me
  zone.own: my side|mine|my own|next to me|over here
  zone.own also: me too|me as well|same here|what about (mine|me)|same for me|so am i|for me too|for me as well
  zone.partner: (my|our) <partners>|for (my|our) <partner>|for (mum|mom|dad|grandma|nan|gran)
  zone.children: (my|our) (childrens|childs|babys|sons|daughters)|for (my|our|the) <children>|<childrens> side
  zone.children device.window plural: <childrens> (window|windows)
  zone.children device.seat: <childrens> (seat|seats)
  zone.them: hers|for (her|him)|(her|his) side
  zone.them device.door_open: (her|his) door
  zone.front device.seat: both (seat|seats)
  zone.front device.seat_heat: both (heated seats|seat warmers)
  zone.all device.defrost_front: both (defrosters|demisters|defoggers)
  zone.them device.window: (her|his) window
  zone.them device.seat: (her|his|their|that) seat
  zone.them device.seat_heat: (her|his|their|that) (seat warmer|heated seat)

  not: dont|do not|not|never|no|no need to|no need for|i dont (want|need) [you] [to]|i do not (want|need) [you] [to]|without|leave|please dont|lets not
  done: anymore|any more|any longer
  not done: no more|no longer need|(im|i am|were) (done|finished) with
  me: i|we|me|ill|we will|i will
  is: is|are|am
  is.stated: its|it is|im|i am|were|we are|thats|theyre|seems|looks
  state: opened|closed|turned|switched|rolled|left open|running|working|folded|stuck|isnt|arent
  state verb.lock: locked|unlocked
  ask: what|whats|what is|what are|which|how (much|high|fast|far|loud|strong)|tell me|check|did (i|you|we)|have (i|you|we)|status|show me|whether|do (i|we) have
  query: what about
  usual: my (usual|favorite|favourite|preferred|normal|regular)|the usual|(how|the way|as) i like it|my preference
  remember: remember|remember that|save|note that|memorize
  like: i like|i prefer|i usually like|i always like
  guard.wonder:
    - do the
    - how|why|where|who|does|do i|do you|should|shall|can i|could i|may i|can the|will the|will it|would it|would the|is it (safe|ok|okay|bad|legal|possible for)|is there|are there|what (if|happens|does|do|should|will|would|can)|mean|means|explain|whats the best|wonder|how to
  guard.hearsay:
    - he|she|they|hes|shes|someone|somebody|people|nobody|was|had|has|did|didnt|doesnt|wont|cant|cannot|couldnt|wouldnt|shouldnt|yesterday|earlier|last (night|week|time)|ago|already|always|usually|sometimes|often|forgot|used to|tried|trying|might|keeps|itself|love|hate|thought|almost
  guard.hearsay quoting: said|says|say|told|asked|tells|shouted|for example|imagine|pretend|suppose
  guard.condition: if|when|whenever|unless|while|once|before|until|till|as soon as|in case|automatically|every time|tomorrow|tonight|oclock|pm|every (day|morning|night)|remind|next time|remember to
  remark: its raining|it is raining|its (dark|getting dark|snowing|foggy|sunny)|it smells|i cant see|(have|got|caught|catch|catching) a cold|close enough|open minded|cold feet|great|perfect|good|nice|better|fine|wow|ugh|awesome|lovely|excellent
  way.less share.50: halve
  way.more share.100: double
  share.100 unit.degrees: a degree
  share.100 unit.hour: an hour|the next hour
  share.100 unit.minute: a minute
  share.200 unit.hour: a couple of hours
  share.200 unit.minute: a couple of minutes
  share.25 unit.hour: "[a] quarter of an hour"
  share.75 unit.hour: three quarters of an hour
  please way.more: to be increased
  please way.less: to be (decreased|reduced|lowered)
  can verb.on: (would|do) you mind (opening|(turning|switching) on)
  can verb.off: (would|do) you mind (closing|shutting|(turning|switching) off)
  can verb.lock: (would|do) you mind locking
  can verb.unlock: (would|do) you mind unlocking
  can verb.fold: (would|do) you mind folding

whole:
  wake: "[hey|hi|hay|hello|ok|okay|a|he|eh] (jarvis|jervis|jarvas|jarvus|javis|jarves|jarvi|jarviss|garvis|jarvice|jarvys)|(hey|hi|hay) (travis|charvis|harvis|service|jar vis|jarvie|davis|drivers|jobbies)"
  polite: please|mate|thanks|thank you|oh|well|just|now|right now|then
  "yes":
    - yes|yeah|yep|yup|sure|ok|okay|alright|all right|confirm|confirmed|i confirm|correct|thats right|thats correct|absolutely|definitely|certainly|of course|affirmative|im sure|i am sure|go ahead|go for it|go on [then]|yea|aye|ya|do that|that one|do it|please do|proceed|sounds good
    - (yes|yeah|yep|sure|ok|okay|go ahead and) [please] ((open|close|call|dial) [it|them] [anyway]|i am|i do|turn (it|them) off)|open (it|them) anyway
  "no":
    - no|nope|nah|negative|cancel|cancel (it|that)|never mind|nevermind|forget it|forget (that|about it)|dont|do not|(dont|do not) (do|open|close|call) (it|that|them)|not (now|yet|really|sure)|im not sure|i am not sure|leave it|no way|better not|wait|hold on|nothing|abort
  stop: stop|no stop|no no stop|stop (it|that|there|moving|talking|right there)|halt|freeze|hold it|enough|thats enough|shut up|dont move
