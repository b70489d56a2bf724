# What the agent says in English. A phrase about a device is looked for under the device, then under
# its kind, then in `phrases`. do_ is a request, done_ a fact that was read back, is_ an answer.
version: 1

phrases:
  okay: "OK, "
  full_stop: "."
  semicolon: "; "
  comma: ", "
  space: " "
  and: "{first} and {last}"
  is: is
  are: are
  subject: the {name}
  subject_in_zone: the {zone} {name}
  subject_all: all {name}
  zone_driver: driver's
  zone_passenger: passenger's
  zone_rear_left: rear left
  zone_rear_right: rear right
  zone_front: front
  zone_rear: rear
  zone_all: all
  amount: "{number}"

  do_on: turn on {subject}
  do_off: turn off {subject}
  do_set: set {subject} to {value}
  do_increase: turn up {subject}
  do_decrease: turn down {subject}
  do_halt: stop {subject}
  done_on: "{subject} {be} on"
  done_off: "{subject} {be} off"
  done_set: I've set {subject} to {value}
  done_increase: I've raised {subject} to {value}
  done_decrease: I've lowered {subject} to {value}
  done_highest: "{subject} {be} at the maximum, {value}"
  done_lowest: "{subject} {be} at the minimum, {value}"
  done_undo: I've put {subject} back to {value}
  done_halt: "{subject} {be} stopped"
  is_on: "{subject} {be} on"
  is_off: "{subject} {be} off"
  is_at: "{subject} {be} at {value}"
  is_unknown: the state of {subject} is unknown

  in_progress: Working on it
  one_moment: One moment
  late: "About your earlier request: {outcome}"
  revoked: For safety, {outcome}
  revoked_moving: The car is moving, so {outcome}
  nothing_moving: Nothing is moving
  failed: I could not {action}
  unknown: I tried to {action}, but cannot confirm the result, so please check
  gave_up: That failed, please try it by hand
  gave_up_on: I could not {action}, please try it by hand
  cause_unreachable: I cannot reach the vehicle, so I could not {action}
  cause_shadow: this is shadow mode, so I did not {action}
  cause_value_unknown: the state of {subject} is unknown, so I could not {action}
  cause_rejected: the vehicle refused to {action}
  cause_obstructed: "{subject} met an obstacle and backed off, so please check that nothing is caught"
  cause_backing_off: I am letting {subject} back away from the obstacle
  cause_stopped_short: "{subject} stopped part of the way"
  cause_changed_by_hand: I left {subject} alone, as someone has adjusted that since
  cause_unavailable: that service is unavailable, so I could not {action}
  cause_not_found: I found no match, so I could not {action}
  cause_not_saved: that has not been saved, so I could not {action}
  cause_memory_failed: I cannot use my memory at the moment, so nothing has changed
  cause_no_route: there is no route at the moment
  cause_no_call: there is no call at the moment
  cause_nothing_playing: nothing is playing

  refuse_unknown: "For safety, I cannot do that: {signals} is unknown"
  refuse_part: "I did not {action}: {refusal}"
  range: "{subject} goes from {low} to {high}, in steps of {step}"
  rule_schema: that request was not valid, so I did nothing
  rule_not-fitted: this car has no {name} that I can operate there
  rule_whole-car: the {name} only work all together, so I did nothing
  rule_nothing-to-undo: there is nothing to undo
  rule_cannot-undo: the last request cannot be undone
  rule_duplicate: I already had that request, and will not repeat it
  rule_call-cap: that was too much for one request, so I left the rest
  rule_breaker: That failed, please try it by hand
  rule_journal: I cannot write my journal, so for now I can only do what keeps you safe
  rule_link-reset: the link to the vehicle was interrupted, so please ask again
  rule_withdrawn: ""
  rule_not-your-turn: ""

  # While something moves. These are words, not replies: a cry halts it in any sentence, a stop word in any
  # that asks for nothing else, and `not_stop_words` are taken out first. The phrase files know more cries.
  cries: ouch, ow, my hand, my finger, my fingers, my arm, my hair, his hand, her hand, trapped
  stop_words: stop, halt, wait, hold on, hold it, pause, cancel, freeze, no no, dont close, dont open, dont shut
  not_stop_words: bus stop, stop sign, cant wait
  murmurs: uhhuh aha ahha mhm mmhmm mmhm hmm mm mmm hm uh um oh ah yeah yes yep ok okay right isee sure haha
  nothing_done: To be clear, I have done nothing since you last spoke
  nothing_else_done: To be clear, I have done nothing else
  cloud_no_answer: The cloud gave no answer, so please try again later
  reply_cut_short: Sorry, that answer was cut short
  cloud_network: The network is poor, so only basic controls are available
  cloud_bad_key: The cloud key was refused, so only basic controls are available
  cloud_no_quota: The cloud account has run out of credit, so only basic controls are available
  cloud_refused: The cloud service refused the connection, so only basic controls are available
  cloud_off: The cloud is switched off, so only basic controls are available
  cloud_private: While muted, on a call or on a sensitive screen, only basic controls are available
  budget_low: The cloud budget is nearly spent, and after that only basic controls are available
  budget_spent: The cloud budget is spent, so only basic controls are available

  ask_unknown: "{signals} is unknown, so are you sure you want me to {action}?"
  ask_about: "You asked me to {action}: {question}"
  ask_several: For safety, are you sure you want me to {action}?
  cancelled: OK, cancelled
  consent_unclear: I did not hear a clear yes, so I will leave it
  consent_no_question: there is nothing waiting for a yes
  consent_expired: that question has expired, so please ask again
  consent_not_your_question: the person who asked has to confirm
  consent_needs_touch: the driver has to confirm by touch
  consent_from_loudspeaker: please answer once I have finished speaking

  not_understood: Sorry, I did not understand, and only basic controls are available
  say_again: I did not catch that, so please say it again
  rest_again: please say the rest again
  not_now: Sorry, I cannot wait for that, so I have left it as it is
  unsupported: Sorry, I cannot do that
  unsupported_named: Sorry, I cannot help with “{what}”
  leave: OK, I will leave it
  goodbye: Goodbye
  help: I can work the climate, seats, windows and lights, play music, navigate and make calls
  manual_says: "According to the manual: {answer}"
  manual_warning: "But note: {warning}"
  manual_only_for: That applies only to {models}.
  manual_page: See page {page}.
  manual_section: See “{section}”.
  manual_end: That is all in this section.
  manual_not_found: The manual has no information on that, so please consult a professional.
  manual_missing: I cannot read this car's manual, so please consult a professional.
  # A pattern for an utterance's letters, in lower case.
  go_on: (ok|okay)?(please)?(goon|carryon|readon|continue|keep(going|reading|talking)|(tellme|read)?more|(and)?then(what)?|whatelse|whatsnext|nextstep)(please)?
  microphone_lost: the microphone is disconnected, so I cannot hear you
  microphone_back: the microphone is back
  missing_device: Which one do you mean?
  missing_value: What should I set it to?
  missing_zone: For which seat?
  missing_action: What should I do with it?
  missing_destination: Where to?
  missing_contact: Who should I call?
  missing_number: What is the number?
  missing_time: How long from now?
  choose: I found {places}; which one?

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

  limit_on_sign: The sign that I saw says {sign} kilometres an hour.
  limit_differs: The sign that I saw says {sign} kilometres an hour. The map says {map}, but go by the sign, and watch your speed.
  limit_several: I saw signs for {limits} kilometres an hour, so go by the one for your lane.
  limit_on_map: The map says {map} kilometres an hour, and I have not seen a sign lately.
  limit_unknown: I have not seen a sign lately, and the map has no limit.
  colour_red: red
  colour_amber: amber
  colour_green: green
  colour_blue: blue
  light_named: the {colour} {name}
  light_nameless: light that I do not know
  light_is: That is {light}.
  light_unknown: A light is on in {colour}, but I do not know its icon.
  light_stop: Stop as soon as it is safe.
  light_soon: You can drive on, but see to it soon.
  light_act: Please see to it now.
  light_none: It is only for information.
  light_as_stop: Red usually means stop as soon as it is safe.
  light_as_soon: Amber usually means have it checked soon.
  light_as_none: That colour is usually only for information.
  light_some_stop: One of them means stop as soon as it is safe.
  light_which: I see {lights}; which one do you mean?
  light_question: What does the {name} mean?
  light_unlit: I see no warning light on.
  light_unseen: I cannot see the dashboard, as {cause}, so please describe the light.
  camera_absent: no camera is connected
  camera_off: the cameras are switched off
  camera_dead: the camera gives no picture
  camera_stale: the picture is out of date
  camera_covered: the camera is covered
  camera_dark: the picture is too dark
  camera_blurred: the picture is blurred
  camera_of_driver: the driver camera
  camera_of_cabin: the cabin camera
  camera_of_cluster: the dashboard camera
  camera_of_road: the road camera
  camera_is_dead: "{camera} gives no picture, and I will keep trying it"
  camera_is_covered: "{camera} is covered"
  camera_is_ok: "{camera} is back"
  rest_suggestion: you look tired, so please think about stopping for a rest
  sight_unseen: I cannot see that, as {cause}
  sight_no_screen: I cannot see the screen
  sight_screen_private: this screen may be private, so I will not capture it
  sight_voice_only: in voice-only mode I use no pictures
  sight_needs_cloud: that takes the cloud model, which I cannot use just now
  sight_model_blind: this cloud model takes no pictures
  sight_may_i_road: That needs a picture of the road to go to the cloud model. Is that all right for this drive?
  sight_may_i_screen: That needs a picture of the screen to go to the cloud model. Is that all right for this drive?
  sight_not_sent: OK, no picture is sent
  sight_driver_only: that is for the driver to decide
  sight_snapshot: snapshot {number}
  sight_clip: clip {number}
  sight_took_snapshot: I've kept that as {name}
  sight_took_clip: I've kept the last {seconds} seconds as {name}, which ends there
  sight_few_left: there is room for {count} more
  sight_album_full: there is no room for more pictures, so please delete some
  sight_from: this is from {name}
  sight_from_earlier: this is from the earlier picture
  sight_not_kept: I kept no picture of that
  sight_deleted: I've deleted {name}
  sight_was_deleted: "{name} has been deleted"
  sight_no_such: there is no {name}
  sight_cameras_on: I am starting the cameras
  sight_cameras_off: the cameras are off
  sight_rest_on: rest suggestions are on
  sight_rest_off: rest suggestions are off
  sight_mode_live: "live mode: once you allow pictures, every question goes with one of the road"
  sight_mode_on_event: "on-request mode: I use a picture only when you ask about one"
  sight_mode_snapshot: "snapshot mode: when you ask, I take a numbered picture"
  sight_mode_clip: "clip mode: when you ask, I keep the last few seconds"
  sight_mode_voice_only: "voice-only mode: no picture is sent"

  do_service: do that
  done_service: OK, that is done
  do_media_play_music: play music
  do_media_play_music_titled: play {title}
  do_media_play_news: play the news
  do_media_play_audiobook: play the audiobook
  do_media_next: skip to the next track
  do_media_previous: go back a track
  do_media_pause: pause playback
  do_media_resume: resume playback
  do_media_now_playing: find out what is playing
  done_media_play_music: playing music
  done_media_play_music_titled: playing {title}
  done_media_play_news: playing the news
  done_media_play_news_titled: playing {title}
  done_media_play_audiobook: playing your audiobook
  done_media_play_audiobook_titled: playing {title}
  done_media_next: here is the next track
  done_media_previous: here is the previous track
  done_media_pause: playback is paused
  done_media_resume: playback has resumed
  done_media_now_playing: what is playing has no title
  done_media_now_playing_titled: this is {title}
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
  emergency_number: "911"
  offer_help: Do you need help? Shall I {action}?
  help_on_the_line: the emergency call is under way, so please speak to them
  do_phone_call_contact: call {contact}
  do_phone_call_number: dial {digits}
  do_phone_call_emergency_number: dial {digits}
  do_phone_call_emergency_contact: call your emergency contact
  do_phone_answer: answer the call
  do_phone_reject: decline the call
  do_phone_hang_up: hang up
  done_phone_call_contact: calling {contact}
  done_phone_call_number: dialling now
  done_phone_call_emergency_number: calling {number}
  done_phone_call_emergency_contact: calling your emergency contact
  done_phone_answer: the call is answered
  done_phone_reject: the call is declined
  done_phone_hang_up: the call has ended

  timer_set: OK, I will {timer}
  timer_after: "{action} in {time}"
  timer_when_stopped: "{action} when we stop"
  timer_when_parked: "{action} once we are parked"
  timer_list: I am waiting to {timers}
  timer_cancel: I will no longer {timers}
  timer_none: there is no such timer
  timer_limit: I can keep {timers} timers of up to {hours} hours each
  timer_car_off: I cannot set a timer while the car is off
  second: 1 second
  seconds: "{count} seconds"
  minute: 1 minute
  minutes: "{count} minutes"
  hour: 1 hour
  hours: "{count} hours"

  memory_guest: I keep and show nothing for a guest or an unidentified driver
  memory_drivers_only: only the driver can use what I remember
  memory_failed: I cannot use my memory at the moment, so nothing has changed
  memory_empty: I have nothing saved about that
  memory_keep: remember that {fact}
  memory_erase: forget that {fact}
  memory_erase_all: erase everything that I have saved for you
  memory_erase_places: erase your saved places
  memory_erase_contacts: erase your saved contacts
  memory_erase_preferences: erase your preferences
  memory_kept: I will remember that {fact}
  memory_recalled: I remember that {facts}
  memory_recalled_some: I remember that {facts}, and {more} more
  memory_erased: I've erased that
  memory_erased_all: I've erased everything that I had saved for you
  memory_bad_preference: that is not a possible setting, so I did not save it
  fact: "{name} is {value}"
  fact_place_home: home is {value}
  fact_place_work: work is {value}
  fact_contact_emergency: your emergency contact is {value}
  fact_preference: you like {subject} at {value}

kinds:
  level: {amount: "level {number}"}
  choice: {is_at: "{subject} {be} set to {value}"}
  position:
    amount: "{number}%"
    do_on: open {subject}
    do_off: close {subject}
    do_increase: open {subject} further
    do_decrease: close {subject} a little
    done_on: "{subject} {be} open"
    done_off: "{subject} {be} closed"
    done_set: "{subject} {be} now {value} open"
    done_increase: "{subject} {be} now {value} open"
    done_decrease: "{subject} {be} now {value} open"
    done_highest: "{subject} {be} fully open, which is the limit"
    done_lowest: "{subject} {be} fully closed, which is the limit"
    is_on: "{subject} {be} fully open"
    is_off: "{subject} {be} closed"
    is_at: "{subject} {be} {value} open"

devices:
  speed_kmh: {name: speed, amount: "{number} kilometres an hour", is_at: "the speed is {value}"}
  gear: {name: gear, is_at: "we are in {value}", as_P: park, as_R: reverse, as_N: neutral, as_D: drive}
  power_state: {name: power, is_at: "the car is {value}"}
  occupant: {name: occupancy, is_at: "{subject} is: {value}"}
  driver_id: {name: driver, is_at: "the driver is {value}"}
  attention_state: {name: driver's attention, is_at: "{subject} is: {value}"}
  speed_limit_kmh: {name: map's speed limit, amount: "{number} kilometres an hour"}
  steering_angle: {name: steering angle, amount: "{number} degrees"}
  latitude: {name: latitude}
  longitude: {name: longitude}
  microphone_muted: {name: microphone's mute}
  in_call: {name: call, is_on: a call is under way, is_off: there is no call}
  screen_sensitive: {name: private screen}
  push_to_talk: {name: voice button}
  talker_seat: {name: talker's seat}
  guidance_speaking: {name: spoken guidance}
  window: {name: window, names: windows}
  sunroof: {name: sunroof}
  sunshade: {name: sunshade}
  trunk: {name: trunk}
  door_open:
    name: door
    names: doors
    do_on: open {subject}
    do_off: close {subject}
    done_on: "{subject} {be} open"
    done_off: "{subject} {be} closed"
    is_on: "{subject} {be} open"
    is_off: "{subject} {be} closed"
  doors_locked:
    name: door locks
    do_on: lock the doors
    do_off: unlock the doors
    done_on: the doors are locked
    done_off: the doors are unlocked
    is_on: the doors are locked
    is_off: the doors are unlocked
  child_lock: {name: child lock}
  ac_power: {name: air conditioning}
  ac_temp: {name: temperature, names: temperatures, amount: "{number} degrees", is_at: "{subject} {be} set to {value}"}
  ac_fan: {name: fan, names: fans}
  airflow: {name: airflow, as_face_feet: face and feet}
  recirculation: {name: recirculation}
  defrost_front: {name: front defroster}
  defrost_rear: {name: rear defroster}
  fragrance: {name: fragrance}
  seat_heat: {name: seat heater, names: seat heaters}
  seat_vent: {name: seat ventilation, names: seat fans}
  seat_massage: {name: seat massage, names: seat massagers}
  steering_heat: {name: steering wheel heater}
  headlights: {name: headlights, plural: "yes"}
  fog_lights: {name: fog lights, plural: "yes"}
  position_lights: {name: position lights, plural: "yes"}
  ambient_light: {name: ambient light}
  reading_light: {name: reading light, names: reading lights}
  wipers_on:
    name: wiper setting
    do_on: turn on the wipers
    do_off: turn off the wipers
    done_on: the wipers are on
    done_off: the wipers are off
    is_on: the wipers are on
    is_off: the wipers are off
  mirrors_folded:
    name: mirrors
    do_on: fold the mirrors
    do_off: unfold the mirrors
    done_on: the mirrors are folded
    done_off: the mirrors are unfolded
    is_on: the mirrors are folded
    is_off: the mirrors are unfolded
  regen: {name: regenerative braking}
  suspension: {name: suspension}
  volume: {name: volume, amount: "{number}"}
  muted:
    name: mute
    do_on: mute the sound
    do_off: unmute the sound
    done_on: the sound is muted
    done_off: the sound is back on
    is_on: the sound is muted
    is_off: the sound is not muted
  video_playing: {name: video, do_on: play the video, done_on: the video is playing}
