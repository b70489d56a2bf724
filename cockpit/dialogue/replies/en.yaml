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
  zone_rear_middle: rear middle
  zone_third_left: third-row left
  zone_third_middle: third-row middle
  zone_third_right: third-row right
  zone_third: third-row
  as_LO: low
  as_HI: high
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
  own_name: Jarvis
  introduction: I am {name}, this car's voice assistant
  say_again: I did not catch that, so please say it again
  rest_again: please say the rest again
  not_now: Sorry, I cannot wait for that, so I have left it as it is
  unsupported: Sorry, I cannot do that
  unsupported_named: Sorry, I cannot help with “{what}”
  leave: OK, I will leave it
  goodbye: Goodbye
  help: I can work the climate, seats, windows and lights, play music, navigate and make calls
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

  zone_front_left: front left
  zone_front_right: front right
  not_reported: this car does not report {subject} to me
  cannot_adjust: Sorry, I cannot adjust {subject} in that way
  all_shut: every door and window is closed
  range_ends: "{subject} goes from {low} to {high}"
  units_changed: OK, I will use that from now on
  time_of_day: "{hour}:{minute} {half}"
  on_the_hour: "{hour} {half}"
  day_halves: AM PM
  in_%: "{number}%"
  in_°F: "{number} degrees"
  in_km: "{number} kilometres"
  in_mi: "{number} miles"
  in_m: "{number} metres"
  in_ft: "{number} feet"
  in_mph: "{number} miles an hour"
  in_kPa: "{number} kPa"
  in_psi: "{number} psi"
  in_bar: "{number} bar"
  one_km: 1 kilometre
  one_mi: 1 mile

  do_service: do that
  done_service: OK, that is done

kinds:
  switch: {cannot_adjust: "Sorry, I can only switch {subject} on or off"}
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
  frunk: {name: front trunk}
  door_open:
    name: door
    names: doors
    cannot_adjust: Sorry, I can only open or close a door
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
    cannot_adjust: Sorry, I cannot set the wipers to that
    do_on: turn on the wipers
    do_off: turn off the wipers
    done_on: the wipers are on
    done_off: the wipers are off
    is_on: the wipers are on
    is_off: the wipers are off
  mirrors_folded:
    name: mirrors
    cannot_adjust: Sorry, I can only fold or unfold the mirrors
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
  battery_percent: {name: battery}
  fuel_percent: {name: fuel level}
  range_km: {name: range, is_at: "the range is {value}"}
  odometer_km: {name: odometer, is_at: "the odometer reads {value}"}
  outside_temp: {name: outside temperature, is_at: "it is {value} outside"}
  tyre_kpa: {name: tyre pressure, names: tyres}
  charge_limit: {name: charge limit, is_at: "{subject} is {value}"}
  charge_port:
    name: charge port
    do_on: open {subject}
    do_off: close {subject}
    done_on: "{subject} is open"
    done_off: "{subject} is closed"
    is_on: "{subject} is open"
    is_off: "{subject} is closed"
    cannot_adjust: Sorry, I can only open or close {subject}
  drive_mode: {name: drive mode}
  ac_mode: {name: climate mode, as_cool: cooling, as_heat: heating, as_fan: fan only}
  ambient_colour: {name: ambient colour, cannot_adjust: "Sorry, the ambient light does not have that colour"}
  wiper_speed: {name: wiper speed}
  high_beam: {name: high beam}
  hazard_lights: {name: hazard lights, plural: "yes"}
  window_lock: {name: window lock}
  seat_slide:
    name: seat
    names: seats
    do_increase: move {subject} forward
    do_decrease: move {subject} back
    done_increase: I've moved {subject} forward
    done_decrease: I've moved {subject} back
    done_highest: "{subject} {be} as far forward as possible"
    done_lowest: "{subject} {be} as far back as possible"
    done_set: "{subject} {be} now {value} forward"
  seat_recline:
    name: backrest
    names: backrests
    do_increase: recline {subject}
    do_decrease: raise {subject}
    done_increase: I've reclined {subject} to {value}
    done_decrease: I've raised {subject}
    done_highest: "{subject} {be} fully reclined"
    done_lowest: "{subject} {be} fully upright"
  screen_brightness: {name: screen brightness}
  guidance_volume: {name: guidance volume, amount: "{number}"}
