# Requests with open slots. The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

lists:
  # What may stand before and after any entry of `intents`.
  opening: ok|okay|hey|so|and|please|now|just|(can|could|would) you|do you know|tell me|lets|id like to
  closing: please|for me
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
  picking: "[ok|okay|(lets|ill|just) (take|try|go (to|with|for))|take|pick|choose|call|go (to|with|for)|take (me|us) to|navigate to]"
  timer: timer|timers|scheduled (action|actions|task|tasks)|countdown
  erase: forget|delete|erase|remove|clear|wipe
  number: number|phone number|phone|mobile
  call: call|phone|ring|dial|call up|ring up|make a call to|place a call to
  nav: navigation|route|directions|guidance|navigating|trip|nav|gps|route guidance

words:
  cue.strong: avoid|avoiding
  cue: replay|repeat|redial|play|navigate|call|dial|listen|skip|next|previous|find|undo|take me|take us|drive|directions|shuffle|hang up|answer|forget|head|put on some

names:
  place.home: home|my home|my house|my place|our house|the house
  place.work: work|my work|the office|my office|office|my workplace
  category:
    - (gas|petrol|fuel|charging|service|filling|ev charging|police|train) (station|stations)|charger|chargers|parking|parking (lot|garage|spot)|car park|restroom|toilet|bathroom|hospital|pharmacy|bank|atm
    - supermarket|grocery store|hotel|motel|restaurant|restaurants|cafe|coffee|coffee shop|rest (stop|area)|services|parking (lots|garages)|shopping (center|centre|mall)|mall|(chinese|pizza|italian|indian|fast food) (restaurant|place)|tea house|pub|loo|toilets|car wash|mechanic|gas|petrol|food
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
  person.partner: (my|our) (<partner>|<partners>)
  person.children: (my|our|the) <children>
  person.them: she|shes|he|hes
  pronoun: "[the] (that|it|this|there|here|them|one|(that|this) (one|place))|the"
  which.0: first
  which.1: second timer|second one
  which.2: third
  which.-1: last|latest
  unit.fahrenheit: fahrenheit|° f
  unit.celsius: celsius|centigrade|° c
  unit.miles: miles|mph
  unit.kilometres: kilometres|kilometers|km|kph
  unit.psi: psi
  unit.bar: in bar
  unit.kpa: kpa
  numeral: one|two|three|four|five|six|seven|eight|nine|ten
  ordinal.1: first
  ordinal.2: second
  ordinal.3: third
  ordinal.4: fourth
  ordinal.5: fifth
  ordinal.6: sixth
  ordinal.7: seventh
  ordinal.8: eighth
  ordinal.9: ninth
  ordinal.10: tenth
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
  pick.1: "<picking> ([the] (first|1 st|nearest|closest|top) [one|option]|whichever is (nearest|closest)|[number|option] (one|1)) [please]"
  pick.2: "<picking> ([the] (second|2 nd|middle) [one|option]|[number|option] (two|2)) [please]"
  pick.3: "<picking> ([the] (third|3 rd) [one|option]|[number|option] (three|3)) [please]"
  pick.4: "<picking> ([the] (fourth|4 th) [one|option]|[number|option] (four|4)) [please]"
  pick.5: "<picking> ([the] (fifth|5 th) [one|option]|[number|option] (five|5)) [please]"
  pick.last: "<picking> [the] last [one|option] [please]"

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
  - means: ask
    arguments: {device: range_km}
    say: how (much range|many (miles|kilometres|kilometers|km) [of range]) (is left|left|(have|do) (i|we) [still] (got|have) [left]|can (i|we) [still] (go|drive|do))|how far can (i|we) [still] (go|drive|get)
  - means: ask
    arguments: {device: battery_percent}
    say: how much (battery|charge) (is left|left|is there|(have|do) (i|we) [still] (got|have) [left])|(whats|what is|hows|how is) <the> (battery|charge) [at|on|like|looking]
  - means: ask
    arguments: {device: fuel_percent}
    say: how much (fuel|petrol|gas) (is left|left|is there|is in the tank|(have|do) (i|we) [still] (got|have) [left])|(hows|how is) <the> (fuel|petrol|gas)
  - means: ask
    arguments: {device: tyre_kpa}
    say: (check|how are) <the> (tyres|tires)|are <the> (tyres|tires) (ok|okay|all right|alright|fine|low)
