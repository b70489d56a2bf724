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
  window: {kind: position, zones: *all, range: [0, 100], step: 20, unit: "%", travel_s: 3, start: 0}
  sunroof: {kind: position, range: [0, 100], step: 20, unit: "%", travel_s: 4, start: 0}
  sunshade: {kind: position, range: [0, 100], step: 20, unit: "%", travel_s: 3, start: 0}
  trunk: {kind: position, range: [0, 100], step: 20, unit: "%", travel_s: 4, start: 0}
  door_open: {kind: switch, zones: *all, start: false}
  doors_locked: {kind: switch, start: false}
  child_lock: {kind: switch, start: false}

  # Climate and seats.
  ac_power: {kind: switch, start: true}
  ac_temp: {kind: level, zones: *all, range: [16, 32], resolution: 0.5, step: 2, unit: °C, start: 22}
  ac_fan: {kind: level, zones: *all, range: [0, 7], "on": 2, start: 2}
  airflow: {kind: choice, choices: [face, feet, face_feet, windshield], start: face_feet}
  recirculation: {kind: switch, start: false}
  defrost_front: {kind: switch, start: false}
  defrost_rear: {kind: switch, start: false}
  fragrance: {kind: switch, start: false}
  seat_heat: {kind: level, zones: *all, range: [0, 3], "on": 2, start: 0}
  seat_vent: {kind: level, zones: *all, range: [0, 3], "on": 2, start: 0}
  seat_massage: {kind: level, zones: *all, range: [0, 3], "on": 2, start: 0}
  steering_heat: {kind: switch, start: false}

  # Seeing and being seen.
  headlights: {kind: switch, start: false}
  fog_lights: {kind: switch, start: false}
  position_lights: {kind: switch, start: false}
  ambient_light: {kind: switch, start: false}
  reading_light: {kind: switch, zones: *all, start: false}
  wipers_on: {kind: switch, start: false}
  mirrors_folded: {kind: switch, start: false}

  # The ride.
  regen: {kind: choice, choices: [low, standard, high], start: standard}
  suspension: {kind: choice, choices: [comfort, standard, sport], start: standard}

  # Sound and screen.
  volume: {kind: level, range: [0, 100], step: 10, start: 30}
  muted: {kind: switch, start: false}
  video_playing: {kind: switch, start: false}
