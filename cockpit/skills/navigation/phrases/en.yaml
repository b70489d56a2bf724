# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

lists:
  tolls: "[the|any|all] (tolls|toll (road|roads))"
  motorways: "[the|any|all] (motorway|motorways|highway|highways|freeway|freeways|interstate)"
  shunning: avoid|avoiding|no|without|stay off|keep off|dont (take|use|go on)|skip|(id rather not|i dont want to) (go on|take|use|pay)

sentences:
  - {tool: nav_commander, arguments: {action: avoid_tolls}, say: "<shunning> <tolls>"}
  - {tool: nav_commander, arguments: {action: avoid_motorways}, say: "<shunning> <motorways>"}
  - {tool: nav_commander, arguments: {action: allow_tolls}, say: "(allow|use|take|stop avoiding) <tolls> [again]"}
  - {tool: nav_commander, arguments: {action: allow_motorways}, say: "(allow|use|take|stop avoiding) <motorways> [again]"}
  - tool: nav_commander
    arguments: {action: another_route}
    say: "[find|find me|give me|take|try|is there|show me] (another|[a] (different|quicker|faster|better)|[an] (alternative|alternate)) (route|way)|reroute|avoid [the|this] (traffic|jam)"
  - tool: nav_commander
    arguments: {action: remove_waypoint}
    say: (remove|cancel|delete|skip|drop|forget) (the|that|my) [last|next] (stop|waypoint)
  - tool: nav_commander
    arguments: {action: next_turn}
    say: "[whats|what is|wheres|where is|whens|when is] (the|my|our) next (turn|turning|direction|instruction)|next turn|(which way|where) do (i|we) (go|turn) [now|next]|which way now"
  - tool: nav_commander
    arguments: {action: distance}
    say: how (far|much further|much farther|many (miles|kilometres|kilometers|km)) (is it|to go|is left|are left|is it to go|[is it] to <the> destination|(have|do) (we|i) [still] (got|have) [left] to go) [now] [in miles|in kilometres|in kilometers]|how (far|much further|much farther)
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
      - "[whats|what is] [the|my|our] (eta|e t a|arrival time|estimated time of arrival)|(when|what time) (will|do|are) (we|i) [going to] (arrive|get there|be there|get home)|are we [nearly|almost] there yet|where (am i|are we) (going|heading|headed)"
      - how (long|much longer) [is it] ((until|till|before) (we|i) (arrive|get there|get home)|to go|is left|left|to (the|my|our) destination|will it take [to get there])|how much longer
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
      - add a (stop|waypoint) (at|in|for|to) [a|an] {poi_name}|add [a|an] {poi_name} (as a (stop|waypoint)|on the way|to <the> (route|trip))
      - (stop (at|by|for)|swing by|go via|make a stop at|find) [a|an] {poi_name} ((on|along) (the|my|our) (way|route)|first|en route)|(stop by|swing by|go via|make a stop at) [a|an] {poi_name}
  - tool: nav_commander
    arguments: {action: navigate_to, poi_name: home}
    say: (navigate|drive|go|head|directions|route|(take|get|drive|bring|guide) (me|us)) [back] home [(via|by way of|stopping at) {via}]
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: gas station}
    say: (i|we) need (gas|petrol|fuel|to fill up|to refuel)
  - tool: nav_commander
    arguments: {action: navigate_to}
    say:
      - "[<go>|go to|<find>] [the|a] <near> {poi_category}|(<go>|<find>|any) [a|an|any|some] {poi_category} <around>"
      - (<go>|go to) {poi_name} (via|by way of|with a stop at|stopping at) [a|an] {via}
      - <find> [a|an|some] {category} (near|at|by|in|close to|next to) {_}{end}
      - "[(id like|i want|i need) to know|tell me] where (can (i|we)|(i|we) can) ((get|buy|grab) [a|an|some]|find (a|an|some)) {poi_category}"
      - (where is|wheres|where are|is there) [the|a|an] local {poi_category}|what are [some|the] <near> {poi_category}
      - "[(give|get|find|show) me|i need|what is|whats] [the|an] (address|address and directions) [by the (fastest|quickest) route] (to|for|of) (a|an|the) [<near>|local] {poi_category}"
      - <go> (a|an) {poi_category}|<find> [a|an|the|some] {category}
      - (<go>|go to) {poi_name}
