# Requests with open slots. The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

lists:
  the: "[the|my|this|that|our]"
  music: music|song|track|tune|songs|tunes
  audio: <music>|playback|playing|radio|podcast|audiobook|audio book|book|news|player|media|playlist|episode|spotify
  play: play|play me|play us|put on|start playing|listen to|(i want to|id like to|i would like to|i wanna|lets|let me|time to) hear|shuffle|shuffle and play|queue|queue up|stream|throw on|(can|could|may) i (hear|listen to)|i need to hear|im in the mood to listen to|how about playing|i like to listen to
  open: open|start|run|load|launch|use|pull up|bring up|tune in|turn on|switch to
  book: audiobook|audio book|audiobooks|book|podcast|podcasts
  go: (navigate|drive|head|route|directions|navigation|get directions|give me directions|start navigation|start navigating|set a course|find a route|show me the way|set [the] destination|change [the] destination) [me|us] (to|for)|(take|get|bring|guide|direct) (me|us) to|how do (i|we) get to|(lets|i want to|i need to|id like to|we need to) go to
  near: nearest|closest|nearby
  around: nearby|near me|near here|around here|close by|near us
  find: find|find me|find us|search for|look for|locate|where is|wheres|show me|is there|are there|i need
  timer: timer|timers|scheduled (action|actions|task|tasks)|countdown
  erase: forget|delete|erase|remove|clear|wipe
  number: number|phone number|phone|mobile
  call: call|phone|ring|dial|call up|ring up|make a call to|place a call to
  nav: navigation|route|directions|guidance|navigating|trip|nav|gps|route guidance

words:
  cue: play|navigate|call|dial|listen|skip|next|previous|find|undo|take me|take us|drive|directions|shuffle|hang up|answer|forget|head|put on some

names:
  place.home: home|my home|my house|my place|our house|the house
  place.work: work|my work|the office|my office|office|my workplace
  category:
    - (gas|petrol|fuel|charging|service|filling|ev charging|police|train) (station|stations)|charger|chargers|parking|parking (lot|garage|spot)|car park|restroom|toilet|bathroom|hospital|pharmacy|bank|atm
    - supermarket|grocery store|hotel|motel|restaurant|restaurants|cafe|coffee|coffee shop|rest (stop|area)|car wash|mechanic|gas|petrol|food
  source.bluetooth: bluetooth|my phone|bluetooth (music|audio)
  source.usb: "[the|my] usb [stick|drive|music]"
  source.spotify: spotify
  source.apple_music: apple music
  source.radio: "[the] radio|fm|fm radio"
  style: "[classic|indie|soft|hard|death|heavy|smooth] (jazz|rock|metal|hip hop|reggae|blues|techno) [music]|(pop|country|classical|rap|indie|dance|folk) music|indie"
  anything: "[some|a|the|my|any] (<music>|news|<book>)|something|anything"
  emergency: "[my|the|our] emergency contact"
  service.911: "[the|an] (police|cops|ambulance|fire department|fire brigade|emergency services|paramedics)|emergency|nine eleven"
  kin.mother: "[my] (mom|mum|mother|mommy|mummy|mama|mam)"
  kin.father: "[my] (dad|father|daddy|papa)"
  kin.wife: "[my] wife"
  kin.husband: "[my] husband"
  kin.office: "[my|the] office"
  digit.0: zero|oh|o
  digit.1: one
  digit.2: two
  digit.3: three
  digit.4: four
  digit.5: five
  digit.6: six
  digit.7: seven
  digit.8: eight
  digit.9: nine
  digit.double: double
  digit.triple: triple
  pick.1: "[take|pick|choose|go to|lets go to|ill take|take me to] ([the] (first|1 st|nearest|closest) [one|option]|[number|option] (one|1)) [please]"
  pick.2: "[take|pick|choose|go to|lets go to|ill take|take me to] ([the] (second|2 nd|middle) [one|option]|[number|option] (two|2)) [please]"
  pick.3: "[take|pick|choose|go to|lets go to|ill take|take me to] ([the] (third|3 rd) [one|option]|[number|option] (three|3)) [please]"
  pick.4: "[take|pick|choose|go to] ([the] (fourth|4 th) [one|option]|[number|option] (four|4)) [please]"
  pick.5: "[take|pick|choose|go to] ([the] (fifth|5 th) [one|option]|[number|option] (five|5)) [please]"
  pick.last: "[take|pick|choose|go to] [the] last [one|option] [please]"

sentences:
  - tool: undo
    say: (undo|revert) [that|it|this|the last (change|one|action|command|thing)|what you [just] did]|(put|change|set|turn) (it|that|them) back [to (how|what|the way) it was|the way it was|how it was]|reverse that
  - means: help
    say: help|what (can|do) you do [for me]|what can i (say|ask) [you]|what can you help [me] with|how can you help [me]|what are you able to do
  - means: ask
    arguments: {device: gear}
    say: (what|which) gear (am i|are we|is the car|is it) in
  - means: ask
    arguments: {device: speed_kmh}
    say: how fast (am i|are we|is the car) (going|driving|moving)|(whats|what is) the speed|what speed (am i|are we) (doing|going)

  # Timers.
  - means: timers
    arguments: {action: cancel}
    say: (cancel|delete|clear|remove|stop) [{_}] <timer> [(for|on) {_}]
  - means: timers
    arguments: {action: list}
    say: (list|show|show me|check|what are|any|are there any|do i have any) [all] <the> [active] <timer>|(what|which) <timer> (do i have|are set|are running|are there|is set) [set]|timer status|(whats|what is) scheduled
  - means: unsupported
    say: (set|start|pause|resume) [a|an|the|my] (timer|alarm|reminder) [{_}]|remind me {_}

  # Memory.
  - means: forget
    arguments: {kind: place, name: home}
    say: <erase> (<the> [saved] home [address]|where i live|my address)
  - means: forget
    arguments: {kind: place, name: work}
    say: <erase> (<the> [saved] (work|office) [address]|where i work)
  - means: forget
    arguments: {kind: contact, name: emergency}
    say: <erase> <the> emergency contact
  - means: forget
    arguments: {kind: contact}
    say: ["<erase> [all] <the> contacts", "<erase> [the] contact {name}", "<erase> (the <number> (of|for) {name}|{name} [phone] number|{name} from my contacts)"]
  - means: forget
    arguments: {kind: preference}
    say: <erase> [{_}] (preference|preferences)|<erase> my (usual|preferred|favorite|favourite) (temperature|volume|fan speed)
  - means: forget
    say: <erase> (everything [you know] about me|[all] [of] my [saved|stored] (data|information|personal data|details)|[all] [of] your (memory|memories)|everything you (remember|know)|all about me)|forget (everything|me)
  - means: recall
    arguments: {kind: place, name: home}
    say: (whats|what is|tell me) my [home] address|(where is|wheres) [my] home|where do i live
  - means: recall
    arguments: {kind: place, name: work}
    say: (whats|what is|tell me) my (work|office) address|(where is|wheres) [my] (work|office)|where do i work
  - means: recall
    arguments: {kind: contact, name: emergency}
    say: (who is|whos|what is|whats) my emergency contact
  - means: recall
    arguments: {kind: contact}
    say: ["(whats|what is) {name} phone number", "(what|which) contacts (do you (know|remember|have)|have you saved)|list my contacts"]
  - means: recall
    arguments: {kind: preference}
    say: (what are|list|tell me) my preferences|(whats|what is) my (usual|preferred|favorite|favourite) (temperature|volume|fan speed)|what (temperature|volume) do i like
  - means: recall
    say: what (do you (know|remember)|have you (saved|stored|remembered)) about me|what do you remember|what have you (saved|remembered)|show [me] my data
  - means: remember
    arguments: {kind: place, name: home}
    say:
      - (remember|note) [that] [,] ([my] home [address] is [at]|i live (at|in|on)|my address is) {value}
      - (my home [address] is [at]|home is at|(set|change|update) [my] home [address] (to|as)) {value}|(save|set|remember) {value} as [my] home [address]
  - means: remember
    arguments: {kind: place, name: work}
    say:
      - (remember|note) [that] [,] ([my] (work|office) [address] is [at]|i work (at|in|on)) {value}
      - (my (work|office) (address is|is at)|(set|change|update) [my] (work|office) [address] (to|as)) {value}|(save|set|remember) {value} as [my] (work|office) [address]
  - means: remember
    arguments: {kind: contact, name: emergency}
    say: ([remember [that]] my emergency contact is|(set|change) [my|the] emergency contact (to|as)) {value}|(make|set|save) {value} [as] my emergency contact
  - means: remember
    arguments: {kind: contact}
    say: ["[remember [that]|save] {name} <number> (is|as) {number}", "save {number} as {name}"]

  # Calls. Those for help are in 5_emergency.yaml.
  - tool: phone_call
    arguments: {action: answer}
    say: (answer|pick up) [it|<the> (call|phone)]|(accept|take) <the> call|pick it up
  - tool: phone_call
    arguments: {action: reject}
    say: (reject|decline) [it|<the> call]|(ignore|refuse) <the> call|dont answer [it|<the> (call|phone)]|send (it|them) to voicemail
  - tool: phone_call
    arguments: {action: hang_up}
    say: hang up [<the> (call|phone)]|(end|stop|cancel|drop|disconnect) <the> [phone] call
  - means: missing
    tool: phone_call
    arguments: {slot: contact, action: call_contact}
    say: call|make a [phone] call|call (someone|somebody)
  - means: missing
    tool: phone_call
    arguments: {slot: number, action: call_number}
    say: dial|(dial|call) a number
  - means: nothing
    say: (call|phone|ring) (me|it|you|yourself|that|this|him|her|them|us|of|is|was|in|out|off|a|an|volume|calls|number|down|up) [{_}]|dial (it|down|up|the|back) [{_}]
  - tool: phone_call
    say: ["<call> [the number|number] {number} [now|right now]", "<call> {contact} [back|now|right now|on (his|her|their) (mobile|cell|phone)]", "give {contact} a (call|ring)"]

  # The player.
  - tool: media_manager
    arguments: {intent: next}
    say:
      - "[play|go to|skip to|switch to|jump to|move to|move on to|go forward to|advance to|continue to|proceed to|listen to] [the] next [<audio>|one|chapter|station] [(on|in) <the> (playlist|list|album)] [now]|skip [it|this|that|ahead|forward] [one]|(skip|skip over|skip past|pass|go past) <the> [current] <audio>"
      - (change|switch) <the> (song|track)|[play] (another|a different) (song|track)|play something else|i dont like this (song|track)
  - tool: media_manager
    arguments: {intent: previous}
    say: "[play|go to|go back to|skip to|back to|skip back to|replay] [the] (previous [<audio>|one|chapter|station]|last (song|track)) [again]|(go|skip) back [a|one] (song|track|episode)|back one [<audio>]|skip back|go back"
  - tool: media_manager
    arguments: {intent: pause}
    say:
      - pause [it|this|that]|pause <the> (<audio>|audio)|(stop|turn off|switch off|shut off|kill|cut|end) [playing] <the> <audio>|stop playing [it|this|that]
      - "[turn|switch|shut] <the> <audio> off|no more music|music (stop|pause)"
  - tool: media_manager
    arguments: {intent: resume}
    say: (resume|continue|unpause) [playing] [it|<the> (<music>|playback|playing|media|player)]|keep playing|(turn|put) the music back on
  - tool: media_manager
    arguments: {intent: resume}
    alone: true
    say: play|play it|start playing [again]
  - tool: media_manager
    arguments: {intent: now_playing}
    say:
      - (whats|what is) [currently|now] playing [now|right now|on the radio]|what [<music>] (am i|are we) (listening to|hearing)|(whats|what is|name) (this|that|the current) <music> [called|playing]|(tell me|do you know|let me know|know) what <music> (this is|is playing|is on)|now playing
      - (what|which) (<music>|album|artist|band) (is|was) (this|that|it|on|[currently] playing) [now|right now|playing]
      - (whats|what is|tell me) the (name|title|artist) of <the> [current] (<music>|artist|band|album) [{_}]|(whats|what is|tell me) the (song|artist|track) (name|title)|(whats|what is) the (song|music) [thats|that is] playing
      - who (sings|sang|sung|is singing|plays|performs) (this|that|it) [<music>]|(who is|whos) (singing|(the|this) (artist|singer|band) [{_}])
  - tool: infotainment_control
    arguments: {device: mute, action: "on"}
    say: "[set|stay|stay on|keep it] (mute|muted) (until|till) {_left}"
  - tool: infotainment_control
    arguments: {device: video, action: "on"}
    say: (play|watch) [a|the] video
  - means: unsupported
    say:
      - (repeat|loop|shuffle|rewind|fast forward|replay) [<the> [current] <audio>]|(turn on|turn off|enable|disable) (repeat|shuffle)
      - (play|watch) [a|the] (movie|film|game|tv show) [{_}]|(whats|what is|hows|how is) the weather [{_}]|will it (rain|snow) [{_}]
  - tool: media_manager
    arguments: {intent: play_news}
    say:
      - "[<play>|read|read me|give me|tell me|whats|what is|whats in|turn on] [the|some|todays] [latest] (news|headlines) [today]"
      - (<play>|read|read me) [the|some] [latest] ({keyword} news|news (about|on|from) {keyword})
  - tool: media_manager
    arguments: {intent: play_audiobook}
    say:
      - (<play>|resume|continue|continue playing|start|read|read me|open) [the|my|an|a] <book> [[called|of|about] {keyword}]
      - (<play>|resume|continue|start|open) [the|my] {keyword} (audiobook|audio book|podcast)|(start|continue|keep) reading [{keyword}]
  - tool: media_manager
    arguments: {intent: play_music, source: radio}
    say:
      - (<play>|turn on|switch on|start|open|switch to) <the> [fm] radio|[turn|put|switch] <the> radio on
      - tune [in|the radio] (to|into) {keyword}|<play> {keyword} (on the radio|radio|fm)|<play> radio {keyword}
  - means: nothing
    say: (play|hear) (with|it (cool|safe|by ear)|fair|nice|along|dead|dumb|outside|around|about|from you|that|me out|you|poker|volleyball|{_} game|chess|football|tennis|golf|soccer|cards|games|basketball) [{_}]|listen to (me|him|her|yourself|your {_})|put on (your|a|my) (coat|jacket|seatbelt|seat belt|hat|shoes)|i want to hear (what|how|about|why) {_}
  - tool: media_manager
    arguments: {intent: play_music}
    say:
      - (<open>|switch on|i want|i need|give me|how about) [some|a|the|my] <music>|(turn|put|switch) [some|the] music on|music on
      - <play> [me] [some] [{keyword}] (on|from|via|through|over|using) {source}
      - (switch to|open|load|start|launch|use) {source}
      - (after this [song] [,]|next|) <play> [me] [some|(the|that|a) song [called]|the album|the track|something by|anything by|(music|songs|a song|some music) (by|from)] {keyword} [next]
      - (put|turn) [some|my|the] {keyword} (music|song|playlist|rock|jazz|pop|blues){end} on
      - (<open>|resume|find|get|i want|i need|do you have) [my|the|some|any|a] {keyword} (playlist|music|songs|song|album){end}
      - (<open>|find|get|i want|i need|do you have) [some|any] (music|songs|a song|the song|that song) (by|from|called) {keyword}
      - "[my] {keyword} playlist{end}"
  - tool: media_manager
    arguments: {intent: play_music}
    alone: true
    say: "[some] {style} [now]"
  - tool: infotainment_control
    arguments: {device: volume, action: decrease}
    alone: true
    say: "[a bit|a little] softer"

  # Navigation.
  - tool: nav_commander
    arguments: {action: cancel_nav}
    say: (cancel|stop|end|exit|quit|turn off|clear|close) <the> [current] <nav>
  - tool: nav_commander
    arguments: {action: overview}
    say: "[show|show me|give me] [the|a] [route|trip] overview|(show|show me|view) <the> [whole|full|entire] route"
  - tool: nav_commander
    arguments: {action: traffic}
    say: "[hows|how is|whats|what is|check|is there|is there any|any|show|show me|how bad is] [the] traffic [like|report|update|conditions|looking|bad] [ahead|today|now|right now|on (the|my|our) (way|route) [{_}]]"
  - tool: nav_commander
    arguments: {action: arrival_time}
    say:
      - "[whats|what is] [the|my|our] (eta|e t a|arrival time|estimated time of arrival)|(when|what time) (will|do|are) (we|i) [going to] (arrive|get there|be there|get home)|are we [nearly|almost] there yet"
      - how (long|much longer|far|much further|much farther) [is it] ((until|till|before) (we|i) (arrive|get there|get home)|to go|is left|left|to (the|my|our) destination|will it take [to get there])|how much (longer|further|farther)
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: navigate_to}
    say: navigate [to]|(start|open|begin) [the] navigation|set a destination|[get|give me|i need] directions|take me somewhere
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: add_waypoint}
    say: add a (stop|waypoint)
  - means: nothing
    say: (go to|lets go to|i want to go to|i need to go to) (sleep|bed|hell|settings|the next {_})
  - tool: nav_commander
    arguments: {action: add_waypoint}
    say:
      - add a (stop|waypoint) (at|for|to) [a|an] {poi_name}|add [a|an] {poi_name} (as a (stop|waypoint)|to <the> (route|trip))
      - (stop (at|by|for)|swing by|go via|make a stop at|find) [a|an] {poi_name} (on the way|along the way|first|en route)|(stop by|swing by|go via|make a stop at) [a|an] {poi_name}
  - tool: nav_commander
    arguments: {action: navigate_to, poi_name: home}
    say: (navigate|drive|go|head|directions|route|(take|get|drive|bring|guide) (me|us)) [back] home
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: gas station}
    say: (i|we) need (gas|petrol|fuel|to fill up|to refuel)
  - tool: nav_commander
    arguments: {action: navigate_to}
    say:
      - "[<go>|go to|<find>] [the|a] <near> {poi_category}|(<go>|<find>|any) [a|an|any|some] {poi_category} <around>"
      - (<go>|go to) {poi_name} (via|by way of|with a stop at|stopping at) [a|an] {via}
      - <go> (a|an) {poi_category}|<find> [a|an|the|some] {category}
      - (<go>|go to) {poi_name}
