version: 1

phrases:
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
