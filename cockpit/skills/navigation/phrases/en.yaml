# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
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
