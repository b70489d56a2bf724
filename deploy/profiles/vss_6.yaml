# A car on a KUKSA databroker, by VSS 6.0. What lies under Vehicle.Voice is not in VSS: vss_overlay.vspec adds it.
# `cockpit vehicle init --backend kuksa` keeps what your broker has. VSS leaves it to the car which end is closed.
version: 1
name: vss
based_on: reference
backends:
  kuksa: {address: 127.0.0.1:55555}

signals:
  speed_kmh: {map: Vehicle.Speed}
  gear:
    map:
      at: Vehicle.Powertrain.Transmission.SelectedGear
      values: {P: 126, N: 0, R: [-1, -2], D: [127, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
  power_state: {map: {at: Vehicle.LowVoltageSystemState, values: {on: [ON, ACC, START], off: [OFF, LOCK]}}}
  steering_angle: {map: Vehicle.Chassis.SteeringWheel.Angle}
  latitude: {map: Vehicle.CurrentLocation.Latitude}
  longitude: {map: Vehicle.CurrentLocation.Longitude}
  driver_id: {map: Vehicle.Occupant.Row1.DriverSide.Identifier.Subject}

  window:
    map:
      at: Vehicle.Cabin.Door.Row{row}.{Seat}Side.Window.Position
      halt: {at: "Vehicle.Cabin.Door.Row{row}.{Seat}Side.Window.Switch", value: INACTIVE}
  # Its position is only a sensor, so it goes all the way or not at all.
  sunroof:
    resolution: 100
    step: 100
    map:
      at: Vehicle.Cabin.Sunroof.Position
      write: {at: Vehicle.Cabin.Sunroof.Switch, values: {0: ONE_SHOT_CLOSE, 100: ONE_SHOT_OPEN}}
      halt: {at: Vehicle.Cabin.Sunroof.Switch, value: INACTIVE}
  sunshade: {map: {at: Vehicle.Cabin.Sunroof.Shade.Position, halt: {at: Vehicle.Cabin.Sunroof.Shade.Switch, value: INACTIVE}}}
  trunk: {map: {at: Vehicle.Body.Trunk.Rear.Position, halt: {at: Vehicle.Body.Trunk.Rear.Switch, value: INACTIVE}}}
  door_open: {map: "Vehicle.Cabin.Door.Row{row}.{Seat}Side.IsOpen"}
  doors_locked: {map: "Vehicle.Cabin.Door.Row{row}.{Seat}Side.IsLocked"}
  window_lock: {map: Vehicle.Cabin.IsWindowChildLockEngaged}
  # VSS has only a sensor for the doors' child lock.
  child_lock:
    map: {at: "Vehicle.Cabin.Door.Row2.{Seat}Side.IsChildLockActive", write: {at: Vehicle.Voice.IsChildLockRequested}}

  ac_power: {map: Vehicle.Cabin.HVAC.IsAirConditioningActive}
  ac_temp: {map: "Vehicle.Cabin.HVAC.Station.Row{row}.{Seat}.Temperature"}
  ac_fan: {map: {at: "Vehicle.Cabin.HVAC.Station.Row{row}.{Seat}.FanSpeed", ends: [0, 100]}}
  recirculation: {map: Vehicle.Cabin.HVAC.IsRecirculationActive}
  defrost_front: {map: Vehicle.Cabin.HVAC.IsFrontDefrosterActive}
  defrost_rear: {map: Vehicle.Cabin.HVAC.IsRearDefrosterActive}
  # One signed signal, so switching either off stops both.
  seat_heat: {map: {at: &seat "Vehicle.Cabin.Seat.Row{row}.{Seat}Side.HeatingCooling", ends: [0, 100], clamp: true}}
  seat_vent: {map: {at: *seat, ends: [0, -100], clamp: true}}
  seat_massage: {map: {at: "Vehicle.Cabin.Seat.Row{row}.{Seat}Side.Massage.Level", ends: [0, 100]}}
  steering_heat: {map: {at: Vehicle.Chassis.SteeringWheel.HeatingCooling, values: {true: 100, false: 0}}}

  headlights: {map: Vehicle.Body.Lights.Beam.Low.IsOn}
  fog_lights: {map: Vehicle.Body.Lights.Fog.Front.IsOn}
  position_lights: {map: Vehicle.Body.Lights.Parking.IsOn}
  ambient_light: {map: "Vehicle.Cabin.Light.AmbientLight.Row{row}.{Seat}Side.IsLightOn"}
  reading_light: {map: "Vehicle.Cabin.Light.Spotlight.Row{row}.{Seat}Side.IsLightOn"}
  wipers_on: {map: {at: Vehicle.Body.Windshield.Front.Wiping.Mode, values: {false: OFF, true: MEDIUM}, otherwise: true}}
  mirrors_folded: {map: "Vehicle.Body.Mirrors.{Seat}Side.IsFolded"}
  volume: {map: Vehicle.Cabin.Infotainment.Media.Volume}

  # VSS can't tell a child from an adult. Without this signal, nothing opens by voice.
  occupant: {map: "Vehicle.Voice.OccupantRow{row}{Seat}Side"}
  attention_state: {map: Vehicle.Voice.Attention}
  speed_limit_kmh: {map: Vehicle.Voice.SpeedLimit}
  microphone_muted: {map: Vehicle.Voice.IsMicrophoneMuted}
  in_call: {map: Vehicle.Voice.IsInCall}
  push_to_talk: {map: Vehicle.Voice.IsButtonDown}
  airflow: {map: Vehicle.Voice.Airflow}
  fragrance: {map: Vehicle.Voice.IsFragranceOn}
  regen: {map: Vehicle.Voice.Regeneration}
  suspension: {map: Vehicle.Voice.Suspension}
  muted: {map: Vehicle.Voice.IsMediaMuted}
  video_playing: {map: Vehicle.Voice.IsVideoPlaying}
