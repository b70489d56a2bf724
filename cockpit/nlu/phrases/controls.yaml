# What the words of every language refer to, and the tool that works each device.
version: 1

tools:
  hvac_seat_control: {zone: all}

controls:
  # Climate.
  ac_power:
    tool: hvac_seat_control
    family: climate
    whole_car: true
    parts: &climate
      ac_mode: ac_mode
      heating: heating
      cooling: cooling
      heater: heating
      ac_temp: ac_temp
      ac_fan: ac_fan
      airflow: airflow
      recirculation: recirculation
      fresh_air: fresh_air
      defrost_front: defrost_front
      defrost_rear: defrost_rear
      fragrance: fragrance
      strength: ac_fan
    instead: {degrees: ac_temp, height: ac_temp, level: ac_fan, size: ac_fan, choice: ac_mode}
  ac_mode: {tool: hvac_seat_control, family: climate, bare: true, needs: ac_power}
  heating:
    tool: hvac_seat_control
    signal: ac_mode
    device: ac_mode
    family: climate
    sets: heat
    needs: ac_power
    parts: *climate
    instead: {degrees: ac_temp, height: ac_temp, level: ac_fan, size: ac_fan}
  cooling:
    tool: hvac_seat_control
    signal: ac_mode
    device: ac_mode
    family: climate
    sets: cool
    needs: ac_power
    parts: *climate
    instead: {degrees: ac_temp, level: ac_fan, size: ac_fan}
  ac_temp: {tool: hvac_seat_control, family: climate, part: true, dial: true, needs: ac_power}
  ac_fan:
    {tool: hvac_seat_control, family: climate, part: true, needs: ac_power, parts: {strength: ac_fan, airflow: airflow}}
  airflow: {tool: hvac_seat_control, family: climate, bare: true}
  recirculation: {tool: hvac_seat_control, family: climate, bare: true}
  fresh_air:
    {tool: hvac_seat_control, signal: recirculation, device: recirculation, family: climate, bare: true, inverted: true}
  defrost_front:
    {tool: hvac_seat_control, family: climate, bare: true, part: true, suffix: true, instead: {rear: defrost_rear}}
  defrost_rear: {tool: hvac_seat_control, family: climate, bare: true, parts: {defrost_front: defrost_rear}}
  windshield:
    family: glass
    parts: {defrost_front: defrost_front, heat: defrost_front, heater: defrost_front, wipers_on: wipers_on}
  rear_glass: {family: glass, parts: {defrost_front: defrost_rear, heat: defrost_rear, heater: defrost_rear}}
  fragrance: {tool: hvac_seat_control, family: air}

  # Seats.
  seat:
    family: seat
    parts:
      heat: seat_heat
      heater: seat_heat
      ac_temp: seat_heat
      vent: seat_vent
      ac_fan: seat_vent
      seat_massage: seat_massage
      seat_heat: seat_heat
      seat_vent: seat_vent
      cooling: seat_vent
      heating: seat_heat
      slide: seat_slide
      seat_recline: seat_recline
    instead: {switch: seat_comforts}
  seat_comforts: {members: [seat_heat, seat_vent, seat_massage], whichever_is_on: true}
  slide: {family: seat, part: true}
  seat_slide: {tool: hvac_seat_control, family: seat, dial: true, parts: {slide: seat_slide}}
  seat_recline: {tool: hvac_seat_control, family: seat, dial: true, lowers_to_open: true, parts: {seat: seat_recline}}
  heat:
    {family: seat, part: true, suffix: true, parts: {ac_temp: seat_heat, strength: seat_heat}, instead: {any: seat_heat}}
  # English "the heater" is the cabin's, unless it is one seat's.
  heater:
    family: seat
    part: true
    parts: {ac_temp: ac_temp, ac_fan: ac_fan}
    instead: {degrees: ac_temp, height: ac_temp, size: ac_temp, level: seat_heat, zoned: seat_heat, any: heating}
    # With the cabin turned up already, it is the seat's that is still to come.
    follows: {ac_temp: seat_heat, seat_heat: seat_heat}
  vent:
    {family: seat, part: true, suffix: true, instead: {level: seat_vent, size: seat_vent, height: seat_vent, any: seat_vent}}
  seat_heat:
    tool: hvac_seat_control
    family: seat
    bare: true
    parts: {ac_temp: seat_heat, strength: seat_heat, heat: seat_heat, heater: seat_heat}
  seat_vent: {tool: hvac_seat_control, family: seat, bare: true, parts: {ac_fan: seat_vent, strength: seat_vent}}
  seat_massage: {tool: hvac_seat_control, family: seat, bare: true, part: true, parts: {strength: seat_massage}}
  strength: {part: true}
  steering: {family: wheel, parts: {heat: steering_heat, heater: steering_heat, heating: steering_heat}, follows: {seat_heat: steering_heat, steering_heat: steering_heat}}
  steering_heat: {tool: hvac_seat_control, family: seat, bare: true}

  # What opens.
  window:
    tool: hvac_seat_control
    family: opening
    lowers_to_open: true
    verbs: {fold: "off"}
    parts: {vent: window, defrost_front: defrost_front, wipers_on: wipers_on}
    instead: {lock: window_lock}
  window_lock: {tool: body_control, family: lock, verbs: {lock: "on", unlock: "off"}}
  all_glass: {family: opening, members: [window, sunroof]}
  charge_port: {tool: body_control, family: opening, actions: {"on": open, "off": close}, verbs: {unlock: "on"}}
  sunroof:
    tool: body_control
    family: opening
    actions: {"on": open, "off": close}
    parts: {vent: sunroof, sunshade: sunshade}
  sunshade:
    tool: body_control
    family: opening
    actions: {"on": open, "off": close}
    verbs: {fold: "on", unfold: "off"}
  trunk:
    tool: body_control
    family: opening
    actions: {"on": open, "off": close, set: set_height}
    only_at: [rear]
    parts: {ambient_light: absent, reading_light: absent, door_open: trunk}
  frunk:
    tool: body_control
    family: opening
    actions: {"on": open, "off": close, set: set_height}
    only_at: [front]
    parts: {ambient_light: absent, reading_light: absent, door_open: frunk}
  door_open:
    tool: body_control
    device: door
    family: opening
    actions: {"on": open, "off": close}
    parts: {child_lock: child_lock, window: window, ambient_light: absent, reading_light: absent}
    instead: {lock: doors_locked}
  doors_locked:
    {tool: body_control, device: door_locks, family: lock, told_zone: true, actions: {"on": lock, "off": unlock}}
  # 打开门锁 opens the lock.
  door_latch:
    tool: body_control
    signal: doors_locked
    device: door_locks
    family: lock
    told_zone: true
    inverted: true
    actions: {"on": lock, "off": unlock}
  child_lock: {tool: body_control, family: lock, verbs: {lock: "on", unlock: "off"}}
  mirrors_folded:
    {tool: body_control, device: mirrors, family: mirrors, inverted: true, actions: {"on": fold, "off": unfold}}

  # Lights and wipers.
  headlights: {tool: body_control, family: lights, only_at: [front]}
  fog_lights: {tool: body_control, family: lights}
  position_lights: {tool: body_control, family: lights}
  high_beam: {tool: body_control, family: lights, bare: true, parts: {headlights: high_beam, light: high_beam}}
  hazard_lights: {tool: body_control, family: lights}
  ambient_light: {tool: body_control, family: lights, parts: {colour: ambient_colour}, instead: {choice: ambient_colour}}
  colour: {family: lights, part: true, suffix: true, owned: true, instead: {any: ambient_colour}}
  ambient_colour: {tool: body_control, family: lights, bare: true, needs: ambient_light}
  reading_light: {tool: body_control, family: lights}
  exterior_lights: {family: lights, members: [headlights, fog_lights, position_lights]}
  light: {family: lights, part: true, parts: {colour: ambient_colour}, instead: {choice: ambient_colour, zoned: reading_light, any: unclear}}
  unclear: {}
  absent: {instead: {any: absent}}
  wipers_on:
    tool: body_control
    device: wipers
    family: wipers
    only_at: [front]
    parts: {strength: wiper_speed}
    instead: {level: wiper_speed, size: wiper_speed, height: wiper_speed}
  wiper_speed: {tool: body_control, family: wipers, only_at: [front], needs: wipers_on, instead: {switch: wipers_on}}

  # The ride.
  regen: {tool: body_control, family: ride, ordered: true, parts: {strength: regen}}
  suspension: {tool: body_control, family: ride, parts: {drive_mode: suspension}}
  drive_mode: {tool: body_control, family: ride, bare: true}
  charge_limit: {tool: body_control, family: charging, dial: true}

  # Sound and screen.
  volume: {tool: infotainment_control, family: sound, part: true, needs: sound, parts: {muted: muted}, instead: {switch: sound}}
  guidance_volume: {tool: infotainment_control, family: guidance, parts: {volume: guidance_volume}}
  muted: {tool: infotainment_control, device: mute, family: sound, bare: true, part: true}
  sound: {tool: infotainment_control, signal: muted, device: mute, family: sound, inverted: true}
  player: {family: sound, parts: {volume: volume, muted: muted}, instead: {switch: sound, any: volume}}
  radio: {family: sound, tuned: true, parts: {volume: volume, muted: muted}, instead: {switch: sound, any: volume}}
  video_playing: {tool: infotainment_control, device: video, family: screen, parts: {volume: volume, muted: muted}}
  screen:
    family: screen
    parts: {brightness: screen_brightness, volume: absent, ac_temp: absent}
    instead: {level: screen_brightness, degrees: screen_brightness, height: screen_brightness}
  brightness: {family: screen, part: true, suffix: true, owned: true, instead: {any: screen_brightness}}
  screen_brightness: {tool: infotainment_control, family: screen, dial: true, only_at: [driver], parts: {brightness: screen_brightness}}

  # What can only be asked about.
  speed_kmh: {}
  gear: {}
  battery_percent: {}
  fuel_percent: {}
  range_km: {}
  odometer_km: {}
  outside_temp: {}
  tyre_kpa: {}
