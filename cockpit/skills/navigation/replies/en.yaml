version: 1

phrases:
  cause_handed_over: I have asked the maps app to {action}, so please check its screen
  cause_not_saved: that has not been saved, so I could not {action}
  cause_no_route: there is no route at the moment
  choose: I found {places}; which one?
  do_navigation_navigate_to: navigate to {place}
  do_navigation_add_waypoint: add a stop at {place}
  do_navigation_cancel_nav: end navigation
  do_navigation_overview: show the route
  do_navigation_traffic: check the traffic
  do_navigation_arrival_time: check the arrival time
  done_navigation_navigate_to: navigating to {place}
  done_navigation_navigate_to_home: navigating home
  done_navigation_add_waypoint: I've added a stop at {place}
  done_navigation_cancel_nav: navigation has ended
  done_navigation_overview: here is the whole route to {place}
  done_navigation_traffic: traffic on the way to {place} is {traffic}
  done_navigation_arrival_time: we should reach {place} in {minutes} minutes
  traffic_light: light
  traffic_slow: slow
  traffic_heavy: heavy
  traffic_moderate: moderate
  cause_no_stop: there is no stop on the route
  cause_not_told: the navigation does not tell me that
  do_navigation_distance: check the distance
  do_navigation_next_turn: check the next turn
  do_navigation_another_route: take another route
  do_navigation_remove_waypoint: remove the stop
  do_navigation_avoid_tolls: avoid tolls
  do_navigation_allow_tolls: allow tolls
  do_navigation_avoid_motorways: avoid motorways
  do_navigation_allow_motorways: allow motorways
  done_navigation_distance: it is {distance} to {place}
  done_navigation_next_turn: in {distance}, {manoeuvre}
  done_navigation_next_turn_onto: in {distance}, {manoeuvre} for {road}
  done_navigation_another_route: we are on another route, which takes {minutes} minutes
  done_navigation_remove_waypoint: I've removed the stop at {place}
  done_navigation_avoid_tolls: routes now avoid tolls
  done_navigation_allow_tolls: routes may now have tolls
  done_navigation_avoid_motorways: routes now avoid motorways
  done_navigation_allow_motorways: routes may now use motorways
  manoeuvre_left: turn left
  manoeuvre_right: turn right
  manoeuvre_keep_left: keep left
  manoeuvre_keep_right: keep right
  manoeuvre_straight: go straight on
  manoeuvre_u_turn: make a U-turn
  manoeuvre_exit: take the exit
  manoeuvre_roundabout: enter the roundabout
  manoeuvre_arrive: we arrive
