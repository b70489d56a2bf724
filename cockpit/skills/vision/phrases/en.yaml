# Questions that only a camera can answer, and requests about the cameras. The first entry that fits wins.
version: 1

lists:
  lamp: "[new|little] [red|amber|yellow|orange|green|blue] [warning|dash|dashboard] (light|lights|lamp|lamps)"
  on_dash: (on|in) (the|my) (dash|dashboard|cluster|instrument (panel|cluster))
  what_does: whats|what [is|are|does|do]
  what_is: whats|what [is]
  sight: thing|building|shop|store|sign|tower|bridge|mountain|tree|car|animal|place
  out_there: over there|[up] ahead|in front [of us]|outside|now|on the (left|right)
  snapshot: snapshot|snapshots|photo|photos|picture|pictures
  clip: "[video] (clip|clips)"
  deleting: delete|erase|remove
  every_one: "[all [of]] [the|my]"
  switching_to: "[(switch|change|go) to|use|turn on]"
  cameras: "[the|all [the]] (camera|cameras)"
  rest_alert: "[the] (drowsiness|fatigue|tiredness|rest|break) (alert|alerts|reminder|reminders|warning|warnings|suggestion|suggestions)"

intents:
  vision.light:
    - <what_does> (that|this|those|these) <lamp> [<on_dash>] [mean|for|is]
    - <what_does> the <lamp> <on_dash> [mean|for]
    - (what|which) (warning|dash|dashboard) (light|lights) (is|are) (on|lit|that)
  vision.limit:
    - <what_is> the [current] [speed] limit [is] [here|now|right now|on this road] [here|now|right now|on this road]
    - "[current] speed limit|how fast (can|may) i (go|drive) (here|on this road)"
  vision.earlier: what was that [thing] (back there|just now|we [just] passed)
  vision.this.screen: <what_is> (this|that) [<sight>] [is] [now] on the screen [now]|(whats|what is) on the screen
  vision.this:
    - <what_is> (this|that) [<sight>] [is] [<out_there>] [<out_there>]
    - (whats|what is) (ahead|in front of us)|[take a] look at (this|that)
    - what (do|can) you see [ahead|now]|what does (this|that) sign (say|mean)
  vision.take.screen: take a (screenshot [of (this|that|the screen)]|(snapshot|photo|picture) of the screen)
  vision.take.snapshot: take a (snapshot|photo|picture) [of (this|that|the road)]
  vision.take.clip: (record|save|take) a [short] [video] clip [of (this|that)]
  vision.mode.live: <switching_to> live [vision|camera|view] mode
  vision.mode.on_event: <switching_to> on (event|request|demand) [vision] mode
  vision.mode.snapshot: <switching_to> snapshot mode
  vision.mode.clip: <switching_to> clip mode
  vision.mode.voice_only: <switching_to> voice only mode
  vision.cameras.on: (turn|switch) (on <cameras>|<cameras> [back] on)
  vision.cameras.off: (turn|switch) (off <cameras>|<cameras> [back] off)
  vision.rest.on: (turn|switch) (on <rest_alert>|<rest_alert> [back] on)
  vision.rest.off: (turn|switch) (off <rest_alert>|<rest_alert> [back] off)
  vision.delete.clip: <deleting> (<clip> [number] {count}|<every_one> <clip>)
  vision.delete.snapshot: <deleting> (<snapshot> [number] {count}|<every_one> <snapshot>)
  vision.refer.clip: "[{_}] <clip> [number] {count} [{_}]"
  vision.refer.snapshot: "[{_}] <snapshot> [number] {count} [{_}]"
