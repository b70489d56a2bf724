# The reference vehicle on two unrelated services. The tests fill in BODY and COMFORT.
version: 1
name: two suppliers
based_on: reference
backends:
  body:
    kind: grpc
    address: BODY
    descriptors: body.pb
    changes_only: BodyBus/Events
    alive: BodyBus/Ping
    key_field: request_id
    expiry_ms_field: valid_ms
    result: {field: code, accepted: TAKEN, refused: DENIED}
  comfort: {kind: grpc, address: COMFORT, stamp_field: sequence, refusals: [INVALID_ARGUMENT]}

signals:
  speed_kmh: {map: {backend: comfort, at: Chassis/GetMotion.wheels.mph, scale: 1.609344}}
  gear: {map: {backend: comfort, at: Chassis/GetMotion.lever, values: {P: PARK, R: REVERSE, N: NEUTRAL, D: DRIVE}}}
  speed_limit_kmh: {map: {backend: comfort, at: Comfort/GetCabin.map_limit}}
  volume: {map: {backend: comfort, at: Comfort/GetCabin.volume, write: {at: Comfort/SetVolume.volume}}}
  occupant:
    map:
      backend: body
      at: BodyBus/Events.items[part=SEAT_SENSOR,corner=R{row}_{SIDE}].sitter
      values: {empty: VACANT, adult: GROWN_UP, child: MINOR, unknown: UNSURE}
  window: {map: {backend: body, at: "BodyBus/Events.items[part=GLASS,corner=R{row}_{SIDE}].shut_permille", write: {at: "BodyBus/Command(item.part=GLASS,item.corner=R{row}_{SIDE}).item.shut_permille"}, ends: [1000, 0], halt: {at: "BodyBus/Freeze(part=GLASS,corner=R{row}_{SIDE})"}}}
  sunroof: {map: {backend: body, at: "BodyBus/Events.items[part=ROOF].shut_permille", write: {at: "BodyBus/Command(item.part=ROOF).item.shut_permille"}, ends: [1000, 0], halt: {at: "BodyBus/Freeze(part=ROOF)"}}}
  sunshade: {map: {backend: body, at: "BodyBus/Events.items[part=BLIND].shut_permille", write: {at: "BodyBus/Command(item.part=BLIND).item.shut_permille"}, ends: [1000, 0], halt: {at: "BodyBus/Freeze(part=BLIND)"}}}
  trunk: {map: {backend: body, at: "BodyBus/Events.items[part=TAILGATE].shut_permille", write: {at: "BodyBus/Command(item.part=TAILGATE).item.shut_permille"}, ends: [1000, 0], halt: {at: "BodyBus/Freeze(part=TAILGATE)"}}}
  door_open: {map: {backend: body, at: "BodyBus/Events.items[part=DOOR,corner=R{row}_{SIDE}].active", write: {at: "BodyBus/Command(item.part=DOOR,item.corner=R{row}_{SIDE}).item.active"}}}
  reading_light: {map: {backend: body, at: "BodyBus/Events.items[name=reading_light.{zone}].active", write: {at: "BodyBus/Command(item.name=reading_light.{zone}).item.active"}}}
  doors_locked: {map: {backend: body, at: "BodyBus/Events.items[name=doors_locked].active", write: {at: "BodyBus/Command(item.name=doors_locked).item.active"}}}
  child_lock: {map: {backend: body, at: "BodyBus/Events.items[name=child_lock].active", write: {at: "BodyBus/Command(item.name=child_lock).item.active"}}}
  headlights: {map: {backend: body, at: "BodyBus/Events.items[name=headlights].active", write: {at: "BodyBus/Command(item.name=headlights).item.active"}}}
  fog_lights: {map: {backend: body, at: "BodyBus/Events.items[name=fog_lights].active", write: {at: "BodyBus/Command(item.name=fog_lights).item.active"}}}
  position_lights: {map: {backend: body, at: "BodyBus/Events.items[name=position_lights].active", write: {at: "BodyBus/Command(item.name=position_lights).item.active"}}}
  wipers_on: {map: {backend: body, at: "BodyBus/Events.items[name=wipers_on].active", write: {at: "BodyBus/Command(item.name=wipers_on).item.active"}}}
  mirrors_folded: {map: {backend: body, at: "BodyBus/Events.items[name=mirrors_folded].active", write: {at: "BodyBus/Command(item.name=mirrors_folded).item.active"}}}
  ac_power: {map: {backend: body, at: "BodyBus/Events.items[name=ac_power].active", write: {at: "BodyBus/Command(item.name=ac_power).item.active"}}}
  recirculation: {map: {backend: body, at: "BodyBus/Events.items[name=recirculation].active", write: {at: "BodyBus/Command(item.name=recirculation).item.active"}}}
  defrost_front: {map: {backend: body, at: "BodyBus/Events.items[name=defrost_front].active", write: {at: "BodyBus/Command(item.name=defrost_front).item.active"}}}
  fragrance: {map: {backend: body, at: "BodyBus/Events.items[name=fragrance].active", write: {at: "BodyBus/Command(item.name=fragrance).item.active"}}}
  video_playing: {map: {backend: body, at: "BodyBus/Events.items[name=video_playing].active", write: {at: "BodyBus/Command(item.name=video_playing).item.active"}}}
  muted: {map: {backend: body, at: "BodyBus/Events.items[name=muted].active", write: {at: "BodyBus/Command(item.name=muted).item.active"}}}
  ac_temp: {map: {backend: comfort, at: "Comfort/GetCabin.zones[zone={zone}].fahrenheit_tenths", write: {at: "Comfort/SetZone(zone={zone}).fahrenheit_tenths"}, scale: 0.0555556, offset: -17.77778}}
  ac_fan: {map: {backend: comfort, at: "Comfort/GetCabin.zones[zone={zone}].ac_fan", write: {at: "Comfort/SetZone(zone={zone}).ac_fan"}}}
  seat_heat: {map: {backend: comfort, at: "Comfort/GetCabin.zones[zone={zone}].seat_heat", write: {at: "Comfort/SetZone(zone={zone}).seat_heat"}}}
  seat_vent: {map: {backend: comfort, at: "Comfort/GetCabin.zones[zone={zone}].seat_vent", write: {at: "Comfort/SetZone(zone={zone}).seat_vent"}}}
  seat_massage: {map: {backend: comfort, at: "Comfort/GetCabin.zones[zone={zone}].seat_massage", write: {at: "Comfort/SetZone(zone={zone}).seat_massage"}}}
  airflow: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=airflow].value", write: {at: "Comfort/SetSetting(key=airflow).text"}}}
  regen: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=regen].value", write: {at: "Comfort/SetSetting(key=regen).text"}}}
  suspension: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=suspension].value", write: {at: "Comfort/SetSetting(key=suspension).text"}}}
  power_state: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=power_state].value"}}
  driver_id: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=driver_id].value"}}
  attention_state: {map: {backend: comfort, at: "Comfort/GetCabin.settings[key=attention_state].value"}}
