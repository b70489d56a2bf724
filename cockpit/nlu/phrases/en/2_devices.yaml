# The car's devices, how people complain, and what this car lacks.
version: 1

lists:
  light: light|lights|lamp|lamps|lighting
  screen: windshield|windscreen|wind shield|wind screen|front glass
  rear_screen: (rear|back) (windshield|windscreen|glass|screen)
  blow: "[blow|blowing|air|airflow|air flow|blow air|blow the air|vents|the air|the air (down|up)] (on|at|to|onto|towards|toward) [my|the|our]"

words:
  device.ac_power: ac|a c|a , c|air con|aircon|air conditioning|air conditioner|climate|climate control|hvac|aircon system
  device.cooling: cooling|cool mode|cold air|cool air
  device.heating: heat mode|(hot|warm) air|(cabin|car) (heater|heating|heat)
  device.ac_mode: (ac|climate|air con|aircon) mode
  device.ac_mode choice.fan: fan only|fan mode
  device.ac_power to choice.cool: (ac|climate|air con|aircon|air conditioning) [mode] to cool
  device.ac_power to choice.heat: (ac|climate|air con|aircon|air conditioning) [mode] to heat
  device.ac_mode choice.auto: auto (ac|climate|air con)|(ac|climate|climate control|air con|aircon|air conditioning) [back] [on|to|in] (auto|automatic)
  choice.auto: auto|automatic
  device.ac_temp: temperature|temp|temperatures|thermostat
  device.ac_temp ask: how (warm|hot|cold) is it
  device.ac_temp way.up: warmer|hotter|warm (up|it up|me up|things up|the car|the cabin|the car up)|heat (it|things|the car) up|heat up|make it (warm|hot)
  device.ac_temp way.down: cooler|colder|cool (down|off|it down|it off|me down|me off|things down|the car|the cabin|the car down)|make it (cool|cold)
  device.ac_temp extreme.max: warmest|hottest|as (warm|hot) <utmost>
  device.ac_temp extreme.min: coldest|coolest|as (cold|cool) <utmost>
  feeling device.ac_temp way.up: "[<very>] (cold|chilly|freezing|freezing cold|frozen|nippy|shivering)|too cool|not warm enough|brr|brrr"
  feeling device.ac_temp way.down: "[<very>] (hot|boiling|roasting|sweating|sweltering|burning up|baking|boiling hot)|<very> warm|not (cool|cold) enough"
  device.ac_fan: fan|fans|fan speed|blower|blower speed|air|airflow|air flow|fan strength
  device.airflow: air direction|airflow direction|vents
  device.airflow choice.face: <blow> (face|faces|head)|face (mode|vents)|blow on me
  device.airflow choice.feet: <blow> (feet|legs|floor|footwell)|(feet|foot|floor) (mode|vents)
  device.airflow choice.face_feet: <blow> [both] (face and [my] feet|feet and [my] face)
  device.airflow choice.windshield: <blow> <screen>
  device.recirculation: recirculation|recirculate|recirc|air recirculation|(recirculated|recirculating|inside) air|recirculate [the] air|recirculating
  device.fresh_air: fresh air|outside air|external air
  device.defrost_front: defrost|defroster|defrosters|defog|defogger|demist|demister|defrosting|de ice|deice|clear
  device.defrost_rear: (rear|back) window (heater|heating|heat)|heated (rear|back) window
  feeling device.defrost_front verb.on: (<screen>|window|windows|glass) (is|are|has|have|keeps) [all|getting|starting to] (fogging|fogged|foggy|fog|misted|misting|misty|steamed|steaming|steamy|frosted|frosty|iced|icy) [up|over]
  feeling device.defrost_rear verb.on: (<rear_screen>|(rear|back) window) (is|has) [all|getting] (fogging|fogged|foggy|misted|misting|steamed|steaming|frosted|iced) [up|over]
  device.windshield: <screen>
  device.defrost_rear verb.on: (clear|demist|defog|defrost) [off] the (rear|back) (window|windscreen|windshield|screen)
  device.rear_glass: <rear_screen>
  device.fragrance: fragrance|scent|perfume|air freshener|aroma|diffuser|fragrance diffuser

  device.seat: seat|chair
  device.seat plural: seats
  device.heater: heat|heating|heater|heaters|heated|warm|warming
  device.vent: ventilation|ventilated|ventilate|vent|venting|cooled
  device.seat_heat: seat (warmer|warmers)|bum warmer|butt warmer|seat heat
  device.seat_heat verb.on: (warm|heat) [up] (my|the) seat [up]
  device.seat_vent: seat (cooling|cooler|coolers|fan|fans|vents)
  device.seat_vent verb.on: cool [down] (my|the) seat [down]
  device.seat_massage: massage|massager|massaging|massagers|back massage
  device.slide way.more: forward|forwards|frontwards
  device.slide way.less: backward|backwards|rearward|(further|farther) back
  device.seat_slide way.less: (seat|chair) back
  device.seat_slide extreme.min: (seat|chair) (all the way|right|fully) back
  device.seat_slide extreme.max: (seat|chair) (all the way|right|fully) forward
  set device.seat_slide way.more: (move|scoot|slide|shift|bring) me (forward|forwards|closer)
  set device.seat_slide way.less: (move|scoot|slide|shift) me (back|backwards)
  device.seat particle.on: seat back on
  device.seat_recline: backrest|back rest|seatback
  device.seat_recline way.more: recline|(lean|tilt|tip) [me] back|(backrest|back rest) back
  device.seat_recline way.less: upright|(backrest|back rest) (forward|forwards)
  set device.seat_recline way.more: (lean|tilt|tip|recline) (my|the) (seat|backrest) [right] back
  set device.seat_recline way.less: straighten [up] (my|the) (seat|backrest|seatback)|(lean|tilt|tip) (my|the) (seat|backrest) (forward|forwards|up)|sit me (up|upright|more upright)|(put|bring) (my|the) seat back up
  set device.seat_recline extreme.max: (lay|lie|put) (my|the) seat flat|(lean|tilt|tip|recline) (my|the) (seat|backrest) (all the way|fully) back
  device.strength: intensity|strength
  device.steering: steering wheel|wheel|steering
  device.steering_heat verb.on: (warm|heat) [up] (my|the) [steering] wheel [up]
  device.steering_heat: "[steering] wheel warmer"

  device.window: window
  set device.window zone.own: (roll|wind) mine
  set device.window plural: (roll|wind) (them|em)
  verb.off device.window: do (my|the) window up
  device.window plural: windows
  device.sunroof: sunroof|sun roof|moonroof|moon roof|roof|skylight|panoramic roof|roof window
  verb.on device.sunshade: (slide|pull|roll|draw) the (sunshade|sun shade|shade|roof blind|blind) back
  device.sunshade: sunshade|sun shade|shade|sunblind|sun blind|(roof|sunroof) (blind|cover|shade)|sunshades
  device.frunk: frunk|froot|front (trunk|boot)
  device.trunk: trunk|boot|tailgate|tail gate|liftgate|lift gate|hatch|rear hatch|trunk lid|back hatch
  device.door_open: door
  device.door_open plural: doors
  device.doors_locked: door locks|locks|central locking|door lock
  device.doors_locked verb.lock: lock [up] (the|my) (car|vehicle)
  device.doors_locked verb.unlock: unlock (the|my) (car|vehicle)
  device.doors_locked state: (car|vehicle) (locked|unlocked)
  device.window_lock: window (lock|locks)
  verb.off device.all_glass zone.all: (close|shut) everything [up]
  device.charge_port: (charge|charging|charger) (port|flap|door|socket|lid|cover) [door|flap|cover]
  device.charge_limit: (charge|charging|battery) (limit|target|cap)|(max|maximum) charge
  set device.charge_limit to: charge [it|the car|the battery] [up] to|(limit|cap) [the] (charge|charging|battery) (to|at)|stop charging at
  device.child_lock: (child|kid|kiddie|kiddy|childrens|child safety|child proof) (lock|locks)|childlock
  device.mirrors_folded: mirror|mirrors|(side|wing|door|side view|outside|exterior) (mirror|mirrors)
  device.mirrors_folded verb.unfold: (fold|swing|put) (the|my) [side|wing] mirrors [back] out
  device.mirrors_folded verb.fold: (fold|tuck|pull|bring|swing) (the|my) [side|wing] mirrors (in|up)

  device.headlights: headlight|headlights|head (light|lights|lamps)|headlamp|headlamps|low beam|low beams|dipped (beam|beams|headlights)|(car|my) lights
  device.high_beam: (high|full|main) (beam|beams)|brights|highbeams
  verb.off device.high_beam: dip (them|(the|my) (lights|headlights|beams|beam))
  device.hazard_lights: hazards|hazard [warning] <light>|[emergency|four way] flashers|four ways
  device.colour: color|colour
  choice.white: white
  choice.red: red
  choice.orange: orange
  choice.green: green
  choice.blue: blue
  choice.purple: purple|violet
  device.screen: screen|display|touchscreen
  device.brightness: brightness
  device.brightness way.more: brighter|brighten
  device.brightness way.less: dimmer|dim|darker|darken
  feeling device.screen_brightness way.less: (screen|display) [is] <very> bright
  feeling device.screen_brightness way.more: (screen|display) [is] <very> (dim|dark)
  device.fog_lights: "[front|rear] (fog <light>|fogs|foglights|foglight|foglamps)"
  device.position_lights: (position|parking|side|marker|clearance) <light>|sidelights
  device.exterior_lights: (exterior|outside|external) <light>
  device.ambient_light: (ambient|ambience|ambiance|accent|atmosphere|mood) <light>|ambient
  device.reading_light: my light|(reading|dome|map|cabin|interior|overhead|courtesy) (light|lamp)
  device.reading_light plural: (reading|dome|map|cabin|interior|overhead|courtesy) (lights|lamps|lighting)
  device.light: light|lights
  device.wipers_on: wiper|wipers
  device.wiper_speed: (wiper|wipers) speed

  device.regen: regen|regeneration|regenerative (braking|brakes)|regen braking|energy recovery|recuperation|brake regeneration
  device.regen extreme.max: one pedal [driving|mode]
  other: (hot|warm|cold) air out|max (ac|a c|cool|cooling|heat)
  device.suspension: suspension|the ride|dampers|damping
  choice.comfort: comfort|comfortable|soft|softer|softest|soften
  choice.sport: sport|sports|sporty|firm|firmer|stiff|stiffer|stiffen|hard
  choice.eco: eco|economy
  set device.drive_mode choice.eco: put (it|the car|us) in eco
  set device.drive_mode choice.sport: put (it|the car|us) in sport
  choice.snow: snow
  device.drive_mode: (drive|driving) mode
  device.drive_mode choice.eco: (eco|economy) [drive|driving] mode
  device.drive_mode choice.sport: (sport|sports) [drive|driving] mode
  device.drive_mode choice.comfort: comfort [drive|driving] mode
  device.drive_mode choice.snow: (snow|winter) [drive|driving] mode
  choice.standard: standard|normal|default

  device.volume: volume|sound|audio|loudness|(volume|sound) level|voice
  device.volume way.more: louder|speak up|(crank|pump) it up
  device.volume way.less: quieter|quiet down|more quietly|quieten|quieten down|keep it down|softly|(speak|talk|music) softer
  device.volume extreme.min: quietest
  feeling device.volume way.less: "<very> (loud|noisy)|deafening"
  feeling device.volume way.more: too quiet|not loud enough|(cant|cannot|can barely|can hardly) hear [you|it|anything|that|the music|the radio]
  device.player: music|speaker|speakers|stereo|media|song|player|music player|tunes
  device.radio: radio
  device.muted: mute|silence|silent|be quiet|quiet|hush|shush|muting
  device.muted verb.off: unmute|un mute
  device.muted state: muted
  device.guidance_volume way.more: (directions|navigation|sat nav|satnav|gps) louder|speak up (on|with) the directions
  device.guidance_volume way.less: (directions|navigation|sat nav|satnav|gps) quieter
  device.guidance_volume: (navigation|nav|sat nav|satnav|guidance|directions|gps) (volume|voice|sound|prompts|audio)|(voice|spoken) (guidance|directions|prompts)
  verb.off device.guidance_volume: (mute|silence) [the] (directions|navigation|nav|sat nav|satnav|gps|guidance|voice guidance) [voice|volume|prompts]
  verb.on device.guidance_volume: (unmute|un mute) [the] (directions|navigation|nav|sat nav|satnav|gps|guidance|voice guidance) [voice|volume|prompts]
  device.video_playing: video|the (movie|film)
  device.speed_kmh: (my|our|current|vehicle|car) speed
  device.battery_percent: battery (level|percentage|percent|charge|status)|(charge|charging) level|state of charge
  device.fuel_percent: (fuel|petrol|gas) level
  device.range_km: "[remaining|driving] range"
  device.odometer_km: odometer|[total] mileage
  device.outside_temp: (outside|outdoor|exterior|external) (temperature|temp)|(temperature|temp) [is it] outside
  device.outside_temp ask: how (cold|warm|hot|many degrees) is it (outside|out|out there)
  device.tyre_kpa: (tyre|tire|tyres|tires) (pressure|pressures)

  feeling scene.stuffy: "[<very>] (stuffy|stale|airless|muggy|stifling)|air (is|feels) [<very>] (stale|stuffy|bad)|(i|we) need [some] [fresh] air"
  feeling scene.motion_sickness: "[<very>] (carsick|car sick|motion sick|travel sick|nauseous|nauseated|queasy)|(feel|feeling) [<very>] (sick|dizzy)|motion sickness|(going to|gonna) (throw up|be sick)"
  scene.motion_sickness: "[anti] (motion sickness|car sickness|carsick) mode"

  rival.ac_temp: fridge|refrigerator|freezer|cool box|cup holder|oven|battery|engine|coolant|oil|water|kitchen|bedroom|living room|bathroom|house|office lights
  rival.volume: (call|phone|ring|ringer|alert|notification|alarm) (volume|voice|sound)|headphones|tv|television|microphone|mic|alarm
  lacking:
    - hud|head up display|heads up display|dashboard|bluetooth|wifi|wi fi|hotspot|camera|dash cam|dashcam|wireless charging|charger
    - turn signal|indicator|blinker|tail lights|(rear|back) (wiper|wipers)|washer|rear view mirror|rearview mirror|horn
    - hood|bonnet|glove box|glovebox|(fuel|gas) (cap|door|flap|tank)|garage|garage door|gate|front door|visor|blinds|curtains|lamp
    - lumbar|headrest|armrest|seat belt|seatbelt|airbag|handbrake|parking brake|cruise control|autopilot|lane (assist|keeping)|traction control|(night|camp|dog|valet) mode|air purifier
    - coffee|latte|espresso|cappuccino|mocha|americano|tea|pizza|timer|reminder
  aspect: page|menu|settings|angle|height|tilt|sync|sensitivity|bass|treble|warning|pink|yellow
  device.muted verb.on: stop the (audio|sound|noise)|no sound|be muted|no (speaking|talking)|(dont|do not) (speak|talk|respond)

# Common words, which are tried first for what a recogniser wrote.
sounds:
  - the|to|my|on|off|please|degrees|yes|yeah|no|cancel|stop|open|close|turn on|turn off|set|up|down|play|pause|next|previous|resume|music
hints: [window, sunroof, trunk, seat heating, temperature, fan, AC, defrost, volume, mute, navigate, wipers, headlights, sunshade, passenger, recirculation, undo]
