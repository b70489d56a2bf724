# A car behind Android's vehicle HAL. `max` is from each area's config.
# `cockpit vehicle init --backend vhal` keeps what your HAL has, and fits the ranges to it.
version: 1
name: android
based_on: reference
backends:
  vhal: {address: 127.0.0.1:50051}

signals:
  speed_kmh: {map: {at: PERF_VEHICLE_SPEED, scale: 3.6}}
  gear: {map: {at: GEAR_SELECTION, values: {N: 1, R: 2, P: 4, D: [8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]}}}
  power_state: {map: {at: IGNITION_STATE, values: {on: [4, 3, 5], off: [2, 1]}}}

  push_to_talk: {map: VOICE_KEY}
  # Android keeps the volume above the HAL, so only the `adb` back end has it. Otherwise map a vendor property.
  volume: {map: {at: VOLUME, ends: [min, max]}}

  window: {map: {at: "WINDOW_POS@ROW_{row}_{SIDE}", ends: [0, max], halt: {at: "WINDOW_MOVE@ROW_{row}_{SIDE}", value: 0}}}
  sunroof: {map: {at: WINDOW_POS@ROOF_TOP_1, ends: [0, max], halt: {at: WINDOW_MOVE@ROOF_TOP_1, value: 0}}}
  trunk: {map: {at: DOOR_POS@REAR, ends: [0, max], halt: {at: DOOR_MOVE@REAR, value: 0}}}
  door_open: {map: {at: "DOOR_POS@ROW_{row}_{SIDE}", values: {false: 0, true: max}, otherwise: true}}
  doors_locked: {map: "DOOR_LOCK@ROW_{row}_{SIDE}"}
  child_lock: {map: "DOOR_CHILD_LOCK_ENABLED@ROW_2_{SIDE}"}

  ac_power: {map: "HVAC_POWER_ON@ALL"}
  ac_temp: {map: "HVAC_TEMPERATURE_SET@ROW_{row}_{SIDE}"}
  ac_fan: {map: "HVAC_FAN_SPEED@ROW_{row}_{SIDE}"}
  airflow: {map: {at: HVAC_FAN_DIRECTION@ALL, values: {face: 1, feet: 2, face_feet: 3, windshield: [4, 6]}}}
  recirculation: {map: HVAC_RECIRC_ON@ALL}
  defrost_front: {map: HVAC_DEFROSTER@FRONT_WINDSHIELD}
  defrost_rear: {map: HVAC_DEFROSTER@REAR_WINDSHIELD}
  seat_heat: {map: {at: "HVAC_SEAT_TEMPERATURE@ROW_{row}_{SIDE}", ends: [0, max], clamp: true}}
  seat_vent: {map: {at: "HVAC_SEAT_VENTILATION@ROW_{row}_{SIDE}", ends: [0, max]}}
  steering_heat: {map: {at: HVAC_STEERING_WHEEL_HEAT, values: {false: [0, -1, -2, -3], true: 1}, otherwise: true}}

  # AUTOMATIC says nothing of the lamps, so it reads as unknown.
  headlights: {map: {at: HEADLIGHTS_SWITCH, values: &lamp {false: [0, 2], true: 1}}}
  fog_lights: {map: {at: FRONT_FOG_LIGHTS_SWITCH|FOG_LIGHTS_SWITCH, values: *lamp}}
  ambient_light: {map: {at: CABIN_LIGHTS_SWITCH, values: *lamp}}
  reading_light: {map: {at: "READING_LIGHTS_SWITCH@ROW_{row}_{SIDE}", values: *lamp}}
  wipers_on: {map: {at: WINDSHIELD_WIPERS_SWITCH@FRONT_WINDSHIELD, values: {false: 1, true: 8}, otherwise: true}}
  mirrors_folded: {map: MIRROR_FOLD}
  regen: {map: {at: EV_BRAKE_REGENERATION_LEVEL, values: {low: [1, 0], standard: 2, high: 3}}}

  # The HAL can't tell a child from an adult, so with this nothing opens by voice. Map a vendor property that can,
  # such as {at: "0x25400101@ROW_{row}_{SIDE}", values: {empty: 0, adult: 1, child: 2, unknown: 3}}.
  occupant: {map: {at: "SEAT_OCCUPANCY@ROW_{row}_{SIDE}", values: {empty: 1, unknown: [2, 0]}}}
