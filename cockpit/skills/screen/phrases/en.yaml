# What can be asked of the screen, while one is connected. The first entry that fits wins.
version: 1

lists:
  picking: "[(pick|choose|select|tap|click|open|take|go for|go with|show me|i want) [on]]"
  row: one|item|result|row|option|entry|restaurant|hotel|place|dish
  rows: "[<row>] [<row>]"
  the_best: <picking> [the [one with the]]
  paging: scroll|page

intents:
  screen.back: "[go] back [(a|one) (page|screen|step)|to the (previous|last) (page|screen)]"
  screen.home: "[go [back] to|back to|show] [the] (home screen|homescreen|home page|homepage|launcher|desktop)"
  screen.nudge.down: <paging> [down] (a bit|a little)
  screen.nudge.up: <paging> [back] up (a bit|a little)
  screen.scroll.down: <paging> [down] [more|again]|next page
  screen.scroll.up: <paging> [back] up [more|again]|previous page
  screen.scroll.left: scroll left
  screen.scroll.right: scroll right
  screen.type: type {text} (in|into) the {field} (field|box)|type {text}
  screen.best.rating: <the_best> ((highest|best|top) (rated|rating|reviewed|score)|most stars) <rows>
  screen.best.distance: <the_best> (nearest|closest) <rows>
  screen.best.price: <the_best> (cheapest|lowest (price|priced)|least expensive) <rows>
  screen.nth.from_end: <picking> [the] last <rows>
  screen.nth: <picking> ([the] ({ordinal}|{count} (st|nd|rd|th))|number {count}) <rows>

  # Ways to point at something by its name, from the surest to the least sure.
  pointing.tap: (tap|click|press) [on] {name}
  pointing.choose: (select|choose|pick) {name}
  pointing.open: (open|show|go to) {name}
  label: the {name} [button|link|tab|option|one]|{name} (button|link|tab|option|one)
