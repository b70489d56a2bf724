# The car's devices, how people complain, and what this car lacks.
version: 1

lists:
  light: light|lights|lamp|lamps|lighting
  screen: windshield|windscreen|wind shield|wind screen|front glass
  rear_screen: (rear|back) (windshield|windscreen|glass|screen)
  blow: "[blow|blowing|air|airflow|air flow|blow air|blow the air|vents|the air] (on|at|to|onto|towards|toward) [my|the|our]"

words:
  device.ac_power: ac|a c|a , c|air con|aircon|air conditioning|air conditioner|climate|climate control|hvac|cooling
  device.ac_temp: temperature|temp|temperatures|thermostat
  device.ac_temp ask: how (warm|hot|cold) is it
  device.ac_temp way.up: warmer|hotter|warm (up|it up|me up|things up|the car|the cabin|the car up)|heat (it|things|the car) up|heat up|make it (warm|hot)
  device.ac_temp way.down: cooler|colder|cool (down|off|it down|it off|me down|me off|things down|the car|the cabin|the car down)|make it (cool|cold)
  device.ac_temp extreme.max: warmest|hottest|as (warm|hot) as (possible|it goes)
  device.ac_temp extreme.min: coldest|coolest|as (cold|cool) as (possible|it goes)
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
  device.strength: intensity|strength
  device.steering: steering wheel|wheel|steering
  device.steering_heat: "[steering] wheel warmer"

  device.window: window
  device.window plural: windows
  device.sunroof: sunroof|sun roof|moonroof|moon roof|roof|skylight|panoramic roof|roof window
  device.sunshade: sunshade|sun shade|shade|sunblind|sun blind|(roof|sunroof) (blind|cover)|sunshades
  device.trunk: trunk|boot|tailgate|tail gate|liftgate|lift gate|hatch|rear hatch|trunk lid|back hatch
  device.door_open: door
  device.door_open plural: doors
  device.doors_locked: door locks|locks|central locking|door lock
  device.doors_locked verb.lock: lock [up] (the|my) (car|vehicle)
  device.doors_locked verb.unlock: unlock (the|my) (car|vehicle)
  device.doors_locked state: (car|vehicle) (locked|unlocked)
  device.child_lock: (child|kid|childrens|child safety|child proof) (lock|locks)|childlock
  device.mirrors_folded: mirror|mirrors|(side|wing|door|side view|outside|exterior) (mirror|mirrors)
  device.mirrors_folded verb.unfold: fold (the|my) [side|wing] mirrors [back] out
  device.mirrors_folded verb.fold: (fold|tuck|pull|bring) (the|my) [side|wing] mirrors (in|up)

  device.headlights: headlight|headlights|head (light|lights|lamps)|headlamp|headlamps|low beam|low beams|dipped (beam|beams|headlights)|(car|my) lights
  device.fog_lights: "[front|rear] (fog <light>|foglights|foglight|foglamps)"
  device.position_lights: (position|parking|side|marker|clearance) <light>|sidelights
  device.exterior_lights: (exterior|outside|external) <light>
  device.ambient_light: (ambient|ambience|ambiance|accent|atmosphere) <light>
  device.reading_light: (reading|dome|map|cabin|interior|overhead|courtesy) (light|lamp)
  device.reading_light plural: (reading|dome|map|cabin|interior|overhead|courtesy) (lights|lamps|lighting)
  device.light: light|lights|mood <light>
  device.wipers_on: wiper|wipers

  device.regen: regen|regeneration|regenerative (braking|brakes)|regen braking|energy recovery|recuperation|brake regeneration
  device.suspension: suspension|dampers|damping
  choice.comfort: comfort|comfortable|soft|softer|softest|soften
  choice.sport: sport|sports|sporty|firm|firmer|stiff|stiffer|stiffen|hard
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
  device.video_playing: video
  device.speed_kmh: (my|our|current|vehicle|car) speed

  feeling scene.stuffy: "[<very>] (stuffy|stale|airless|muggy|stifling)|air (is|feels) [<very>] (stale|stuffy|bad)|(i|we) need [some] [fresh] air"
  feeling scene.motion_sickness: "[<very>] (carsick|car sick|motion sick|travel sick|nauseous|nauseated|queasy)|(feel|feeling) [<very>] (sick|dizzy)|motion sickness|(going to|gonna) (throw up|be sick)"
  scene.motion_sickness: "[anti] (motion sickness|car sickness|carsick) mode"

  rival.ac_temp: fridge|refrigerator|freezer|cool box|cup holder|oven|battery|engine|coolant|oil|water|kitchen|bedroom|living room|bathroom|house|office lights
  rival.volume: (navigation|nav|call|phone|ring|ringer|alert|guidance|notification|alarm) (volume|voice|sound)|headphones|tv|television|microphone|mic|alarm
  lacking:
    - screen|display|hud|head up display|heads up display|dashboard|bluetooth|wifi|wi fi|hotspot|camera|dash cam|dashcam|wireless charging|charger
    - high beam|high beams|full beam|brights|hazards|hazard lights|turn signal|indicator|blinker|tail lights|(rear|back) (wiper|wipers)|washer|rear view mirror|rearview mirror|horn
    - hood|bonnet|frunk|front (trunk|boot)|glove box|glovebox|(charge|charging) (port|door|flap)|(fuel|gas) (cap|door|flap|tank)|garage|garage door|gate|front door|window (lock|locks)|visor|blinds|curtains|lamp
    - backrest|lumbar|headrest|armrest|seat belt|seatbelt|airbag|handbrake|parking brake|cruise control|autopilot|lane (assist|keeping)|traction control|(eco|drive|driving|snow|night|camp|dog|valet) mode|air purifier|third row
    - coffee|latte|espresso|cappuccino|mocha|americano|tea|pizza|timer|reminder
  aspect: page|menu|settings|brightness|color|colour|brighter|dimmer|dim|brighten|angle|height|forward|forwards|backward|backwards|recline|tilt|auto|automatic|sync|sensitivity|bass|treble|warning|red|green|blue
  device.muted verb.on: stop the (audio|sound|noise)|no sound|be muted|no (speaking|talking)|(dont|do not) (speak|talk|respond)

# Common words, which are tried first for what a recogniser wrote.
sounds:
  - the|to|my|on|off|please|degrees|yes|yeah|no|cancel|stop|open|close|turn on|turn off|set|up|down|play|pause|next|previous|resume|music
hints: [window, sunroof, trunk, seat heating, temperature, fan, AC, defrost, volume, mute, navigate, wipers, headlights, sunshade, passenger, recirculation, undo]
