# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

names:
  station: "[bbc] radio (1|2|3|4|5|6|one|two|three|four|five|six) [extra|live|music]|npr|lbc|talksport|[bbc] world service"

sentences:
  - tool: media_manager
    arguments: {intent: replay}
    say: (replay|restart|play) (it|that|this|<the> <music>|that one|this one) (again|from the (start|beginning|top)|one more time)|(replay|restart) [it|that|this|<the> <music>]|start (it|<the> <music>) (again|over)
  - tool: media_manager
    arguments: {intent: shuffle_off}
    say: (turn off|switch off|disable|stop|no) [the] (shuffle|shuffling) [mode]|[turn|switch] shuffle off
  - tool: media_manager
    arguments: {intent: shuffle_on}
    say: (turn on|switch on|enable|put on|put it on) shuffle [mode]|[turn|switch|put] shuffle on|shuffle (it|this|them|mode|[the|this|my] (<music>|playlist|album))
  - tool: media_manager
    arguments: {intent: shuffle_on}
    alone: true
    say: shuffle
  - tool: media_manager
    arguments: {intent: repeat_off}
    say: (turn off|switch off|disable|stop|no) [the] (repeat|repeating|looping) [mode|it|this [<music>]]|[turn|switch] repeat off
  - tool: media_manager
    arguments: {intent: repeat_all}
    say: (repeat|loop) (all|<the> [whole] (album|playlist))
  - tool: media_manager
    arguments: {intent: repeat_track}
    say: (repeat|loop) (<the> [current] <music>|this one|this|mode)|(put|play|keep) (it|this|that|this one|<the> <music>) on (repeat|loop|a loop)|(turn on|switch on|enable) repeat|[turn|switch] repeat on
  - tool: media_manager
    arguments: {intent: next}
    say:
      - "[play|go to|skip to|switch to|jump to|move to|move on to|go forward to|advance to|continue to|proceed to|listen to] [the] next [<audio>|one|chapter|station] [(on|in) <the> (playlist|list|album)] [now]|skip [it|this|that|ahead|forward] [one]|(skip|skip over|skip past|pass|go past) <the> [current] <audio>"
      - (change|switch) <the> (song|track)|[play] (another|a different) (song|track)|play something else|i dont like this (song|track)|(change|switch) [the] station
  - tool: media_manager
    arguments: {intent: previous}
    say: "[play|go to|go back to|skip to|back to|skip back to|replay] [the] (previous [<audio>|one|chapter|station]|last (song|track)) [again]|(go|skip) back [a|one] (song|track|episode)|back one <audio>|skip back|go back"
  - tool: media_manager
    arguments: {intent: pause}
    say:
      - pause [it|this|that]|pause <the> (<audio>|audio)|(stop|hold|turn off|switch off|shut off|kill|cut|end) [playing] <the> <audio>|stop playing [it|this|that]
      - "[turn|switch|shut] <the> <audio> off|no more music|music (stop|pause)"
  - tool: media_manager
    arguments: {intent: resume}
    say: (resume|continue|unpause) [playing] [it|<the> (<music>|playback|playing|media|player)]|keep playing|(turn|put) the music back on|start (it|the <music>) (back up|up again)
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
      - <play> (anything|something|everything) (but|except|other than) {_}|(skip|jump|go) (ahead|forward|back) {_} (seconds|minutes|minute)
      - (rewind|fast forward) [<the> [current] <audio>]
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
      - put (an|a|my|the) <book> on
      - (<play>|resume|continue|start|open) [the|my] {keyword} (audiobook|audio book|podcast)|(start|continue|keep) reading [{keyword}]
  - tool: media_manager
    arguments: {intent: play_music, source: radio}
    say:
      - (<play>|turn on|switch on|start|open|switch to) <the> [fm] radio|[turn|put|switch] <the> radio on
      - (<play>|switch to|change to|turn on|switch over to) {station}|(put|stick) {station} on
      - tune [in|the radio] (to|into) {keyword}|<play> {keyword} (on the radio|radio)|<play> radio {keyword}
      - (<play>|put|stick|switch to|change to|turn on|switch over to|go to|tune to) {keyword} (fm|am){end} [on]
  - means: nothing
    say: (play|hear) (with|nicely|quietly|it (cool|safe|by ear)|fair|nice|along|dead|dumb|outside|around|about|from you|that|me out|you|poker|volleyball|{_} game|chess|football|tennis|golf|soccer|cards|games|basketball) [{_}]|listen to (me|him|her|yourself|your {_})|put on (your|a|my) (coat|jacket|seatbelt|seat belt|hat|shoes)|i want to hear (what|how|about|why) {_}
  - tool: media_manager
    arguments: {intent: play_music}
    say:
      - (<open>|switch on|i want|i need|give me|how about) [some|a|the|my] <music>|(turn|put|switch|stick|whack|bung) [some|the] <music> on|music on
      - <play> [me] [some] [{keyword}] (on|from|via|through|over|using) {source}
      - (switch to|open|load|start|launch|use) {source}
      - (after this [song] [,]|next|) <play> [me] [some|(the|that|a) song [called]|the album|the track|something by|anything by|(music|songs|a song|some music) (by|from)] {keyword} [next]
      - (put|turn) [some|my|the] {keyword} (music|song|playlist|rock|jazz|pop|blues){end} on
      - (<open>|resume|find|get|i want|i need|do you have) [my|the|some|any|a] {keyword} (playlist|music|songs|song|album){end}
      - (<open>|find|get|i want|i need|do you have) [some|any] (music|songs|a song|the song|that song) (by|from|called) {keyword}
      - "[[{_}] my] {keyword} playlist{end}"
  - tool: media_manager
    arguments: {intent: play_music}
    alone: true
    say: "[some] {style} [now]"
  - tool: infotainment_control
    arguments: {device: volume, action: decrease}
    alone: true
    say: "[a bit|a little] softer"
