version: 1

phrases:
  screen_searching: Looking for {target}…
  screen_choose: Several fit, {places}; which one?
  screen_ready: OK, I can go on now
  screen_done: (ok|okay)?(im|its|thats|ive|all)?(done|finished|ready|paid|enteredit|typedit)(now)?
  screen_named: “{name}”
  screen_that: that
  screen_item: one
  screen_restaurant: restaurant
  screen_hotel: hotel
  screen_best_rating: the highest rated {thing}
  screen_best_distance: the nearest {thing}
  screen_best_price: the cheapest {thing}
  do_screen_tap: tap {target}
  do_screen_scroll: scroll
  do_screen_input_text: type that
  do_screen_back: go back
  do_screen_home: go to the home screen
  do_screen_screenshot: look at the screen
  done_screen_tap: I've tapped {target}
  done_screen_scroll: I've scrolled
  done_screen_input_text: I've typed it
  done_screen_back: I've gone back
  done_screen_home: here is the home screen
  done_screen_screenshot: I've looked at the screen
  done_screen_halt: I've stopped
  cause_not_on_screen: I could not find {target} on the screen
  cause_no_field: I found no field to type in
  cause_at_end: it scrolls no further
  cause_no_change: I tried to {action}, but the screen did not change
  cause_greyed_out: "{target} is greyed out"
  cause_screen_changed: the screen moved or was covered, so I did not {action}
  cause_touched: you touched the screen, so I have left it to you
  cause_unreadable: I cannot read that part of the screen, so please do it by hand
  cause_needs_consent: please do that by hand
