# A simulated seven-seat car, with power doors and a front trunk. The second row's climate serves the third.
version: 1
name: suv
based_on: reference
seats: &seats [driver, passenger, rear_left, rear_middle, rear_right, third_left, third_right]

signals:
  frunk: {kind: position, hazard: lid, range: [0, 100], step: 20, unit: "%", travel_s: 4, start: 0}
  talker_seat: {choices: [driver, passenger, rear_left, rear_middle, rear_right, third_left, third_right, unknown], start: unknown}
  door_open: {travel_s: 3}
  seat_heat: {zones: *seats}
  reading_light: {zones: *seats}

  # As in the reference vehicle.
  speed_kmh:
  gear:
  power_state:
  occupant:
  driver_id:
  attention_state:
  speed_limit_kmh:
  steering_angle:
  latitude:
  longitude:
  microphone_muted:
  in_call:
  screen_sensitive:
  push_to_talk:
  guidance_speaking:
  window:
  sunroof:
  sunshade:
  trunk:
  doors_locked:
  child_lock:
  ac_power:
  ac_temp:
  ac_fan:
  airflow:
  recirculation:
  defrost_front:
  defrost_rear:
  fragrance:
  seat_vent:
  seat_massage:
  steering_heat:
  headlights:
  fog_lights:
  position_lights:
  ambient_light:
  wipers_on:
  mirrors_folded:
  regen:
  suspension:
  volume:
  muted:
  video_playing:
  battery_percent:
  fuel_percent:
  range_km:
  odometer_km:
  outside_temp:
  tyre_kpa:
  charge_limit:
  charge_port:
  drive_mode:
  ac_mode:
  ambient_colour:
  wiper_speed:
  high_beam:
  hazard_lights:
  window_lock:
  seat_slide:
  seat_recline:
  screen_brightness:
  guidance_volume:
