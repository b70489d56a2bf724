# The reference vehicle. The format is described in docs/vehicle.md.
version: 1
name: reference
emergency_numbers: ["110", "119", "120", "122", "112", "911", "999"]

signals:
  # What the car reports, and no voice can change.
  speed_kmh: {kind: number, range: [-500, 500], unit: km/h, writable: false, updates: periodic, start: 0}
  gear: {kind: choice, choices: [P, R, N, D], writable: false, start: P}
  power_state: {kind: choice, choices: ["on", "off"], writable: false, start: "on"}
  occupant:
    kind: choice
    zones: &all [driver, passenger, rear_left, rear_right]
    choices: [empty, adult, child, unknown]
    writable: false
    start: {driver: adult, passenger: empty, rear_left: empty, rear_right: empty}
  driver_id: {kind: text, writable: false, start: owner}
  attention_state: {kind: choice, choices: [focused, distracted, drowsy, unknown], writable: false, start: unknown}
  speed_limit_kmh: {kind: number, range: [0, 300], unit: km/h, writable: false}  # By the map.
  steering_angle: {kind: number, range: [-900, 900], unit: °, writable: false, start: 0}
  latitude: {kind: number, range: [-90, 90], unit: °, writable: false}
  longitude: {kind: number, range: [-180, 180], unit: °, writable: false}
  # While one of these is true, nothing is sent to the cloud. The first also stops all listening.
  microphone_muted: {kind: switch, writable: false, start: false}
  in_call: {kind: switch, writable: false, start: false}
  screen_sensitive: {kind: switch, writable: false, start: false}
  # The voice button is down; the DSP's word on who is talking; directions are being spoken.
  push_to_talk: {kind: switch, writable: false, start: false}
  talker_seat: {kind: choice, choices: [driver, passenger, rear_left, rear_right, unknown], writable: false, start: unknown}
  guidance_speaking: {kind: switch, writable: false, start: false}

  # What opens: 0 is closed.
  window: {kind: position, hazard: glass, zones: *all, range: [0, 100], step: 20, unit: "%", travel_s: 3, start: 0}
  sunroof: {kind: position, hazard: glass, range: [0, 100], step: 20, unit: "%", travel_s: 4, start: 0}
  sunshade: {kind: position, hazard: pinch, range: [0, 100], step: 20, unit: "%", travel_s: 3, start: 0}
  trunk: {kind: position, hazard: lid, range: [0, 100], step: 20, unit: "%", travel_s: 4, start: 0}
  door_open: {kind: switch, hazard: door, zones: *all, start: false}
  doors_locked: {kind: switch, hazard: lock, start: false}
  child_lock: {kind: switch, hazard: child_lock, start: false}

  # Climate and seats.
  ac_power: {kind: switch, hazard: comfort, start: true}
  ac_temp: {kind: level, hazard: comfort, zones: *all, shared: true, range: [16, 32], resolution: 0.5, step: 2, unit: °C, start: 22}
  ac_fan: {kind: level, hazard: comfort, zones: *all, shared: true, range: [0, 7], "on": 2, start: 2}
  airflow: {kind: choice, hazard: comfort, choices: [face, feet, face_feet, windshield], start: face_feet}
  recirculation: {kind: switch, hazard: comfort, start: false}
  defrost_front: {kind: switch, hazard: clear_view, start: false}
  defrost_rear: {kind: switch, hazard: clear_view, start: false}
  fragrance: {kind: switch, hazard: comfort, start: false}
  seat_heat: {kind: level, hazard: comfort, zones: *all, range: [0, 3], "on": 2, start: 0}
  seat_vent: {kind: level, hazard: comfort, zones: *all, range: [0, 3], "on": 2, start: 0}
  seat_massage: {kind: level, hazard: comfort, zones: *all, range: [0, 3], "on": 2, start: 0}
  steering_heat: {kind: switch, hazard: comfort, start: false}

  # Seeing and being seen.
  headlights: {kind: switch, hazard: lamp, start: false}
  fog_lights: {kind: switch, hazard: lamp, start: false}
  position_lights: {kind: switch, hazard: lamp, start: false}
  ambient_light: {kind: switch, hazard: comfort, start: false}
  reading_light: {kind: switch, hazard: comfort, zones: *all, start: false}
  wipers_on: {kind: switch, hazard: clear_view, start: false}
  mirrors_folded: {kind: switch, hazard: mirror, start: false}

  # The ride.
  regen: {kind: choice, hazard: braking, choices: [low, standard, high], start: standard}
  suspension: {kind: choice, hazard: ride, choices: [comfort, standard, sport], start: standard}

  # Sound and screen.
  volume: {kind: level, hazard: loudness, range: [0, 100], step: 10, start: 30}
  muted: {kind: switch, hazard: comfort, start: false}
  video_playing: {kind: switch, hazard: distraction, start: false}

  # A plug-in hybrid's further functions. No shipped rule needs their shape, so another car may give them its own.
  battery_percent: {kind: number, range: [0, 100], unit: "%", writable: false, start: 64, loose: true}
  fuel_percent: {kind: number, range: [0, 100], unit: "%", writable: false, start: 50, loose: true}
  range_km: {kind: number, range: [0, 3000], unit: km, writable: false, start: 320, loose: true}
  odometer_km: {kind: number, range: [0, 10000000], unit: km, writable: false, start: 12000, loose: true}
  outside_temp: {kind: number, range: [-80, 80], resolution: 0.5, unit: °C, writable: false, start: 15, loose: true}
  tyre_kpa:
    kind: number
    wheels: [front_left, front_right, rear_left, rear_right]
    range: [0, 1000]
    unit: kPa
    writable: false
    start: 250
    loose: true
  charge_limit: {kind: level, hazard: comfort, range: [50, 100], step: 10, unit: "%", start: 80, loose: true}
  charge_port: {kind: switch, hazard: lid, start: false, loose: true}
  drive_mode: {kind: choice, hazard: ride, choices: [eco, comfort, sport, snow], start: comfort, loose: true}
  ac_mode: {kind: choice, hazard: comfort, choices: [auto, cool, heat, fan], start: auto, loose: true}
  ambient_colour:
    {kind: choice, hazard: comfort, choices: [white, red, orange, green, blue, purple], start: white, loose: true}
  wiper_speed: {kind: level, hazard: clear_view, range: [1, 3], start: 1, loose: true}
  high_beam: {kind: switch, hazard: dazzle, start: false, loose: true}
  hazard_lights: {kind: switch, hazard: lamp, start: false, loose: true}
  window_lock: {kind: switch, hazard: child_lock, start: false, loose: true}
  # Higher is further forward, and further reclined.
  seat_slide: {kind: level, hazard: seat, zones: *all, range: [0, 100], step: 10, unit: "%", start: 50, loose: true}
  seat_recline: {kind: level, hazard: seat, zones: *all, range: [0, 100], step: 10, unit: "%", start: 50, loose: true}
  screen_brightness: {kind: level, hazard: comfort, range: [0, 100], step: 10, unit: "%", start: 50, loose: true}
  guidance_volume: {kind: level, hazard: loudness, range: [0, 100], step: 10, "on": 50, start: 50, loose: true}
