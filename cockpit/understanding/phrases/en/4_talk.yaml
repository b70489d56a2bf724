# Whole utterances that the device shouldn't take, or not alone.
version: 1

lists:
  someone: mom|mum|mommy|mummy|mother|dad|daddy|honey|darling|babe|baby|sweetie|sweetheart|dear|kids|guys|son|grandma|grandpa|dude|bro|buddy|mate
  outing: the (movies|cinema|beach|toilet|bathroom|party)|a (movie|party|concert|game)|school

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
