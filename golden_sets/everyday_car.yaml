# The plug-in hybrid's further functions, and questions about its state.
- name: the driver's seat stays put on the move, and the passenger's doesn't
  language: en
  given: {speed_kmh: 50, gear: D, occupant.passenger: adult}
  steps:
    - {say: Recline my seat, expect: {changed: {}, verdict: block}}
    - {say: Move my seat forward, seat: passenger, expect: {changed: {seat_slide.passenger: 60}}}
    - {say: Open the charge flap, expect: {changed: {}, verdict: block}}
    - set: {speed_kmh: 0, gear: P}
    - {say: 座椅往后一点, expect: {changed: {seat_slide.driver: 40}}}
    - {say: 再往后一点, expect: {changed: {seat_slide.driver: 30}}}

- name: the window lock holds the other seats
  language: en
  given: {occupant.passenger: adult}
  steps:
    - {say: Lock the windows, expect: {changed: {window_lock: true}}}
    - {say: Open my window, seat: passenger, expect: {changed: {}, verdict: block}}
    - {say: Open the passenger window, expect: {changed: {window.passenger: 100}}}

- name: more to see needs no wake word, and less does
  language: en
  given: {speed_kmh: 90, gear: D, high_beam: true}
  steps:
    - {say: Wipers to max, expect: {changed: {wipers_on: true, wiper_speed: 3}}}
    - {say: Slower, woken: false, expect: {changed: {}, verdict: block}}
    - {say: Set the wipers to 1, expect: {changed: {wiper_speed: 1}}}
    - {say: Faster, woken: false, expect: {changed: {wiper_speed: 2}}}
    - {say: Dip the headlights, woken: false, expect: {changed: {high_beam: false}}}

- name: what is asked for can be felt, heard and seen
  language: zh
  given: {ac_power: false, muted: true}
  steps:
    - {say: 有点冷, expect: {changed: {ac_power: true, ac_temp.driver: 24}}}
    - {say: 大点声, expect: {changed: {muted: false, volume: 40}}}
    - {say: 氛围灯换成紫色, expect: {changed: {ambient_light: true, ambient_colour: purple}}}
    - set: {ac_power: false}
    - {say: 风小一点, expect: {changed: {ac_fan.driver: 1}}}
    - {say: 打开暖风, expect: {changed: {ac_power: true, ac_mode: heat}}}
    - {say: 关掉暖风, expect: {changed: {ac_power: false}}}

- name: a question about the car is answered from the signal, and never from the manual
  language: en
  given: {tyre_kpa.rear_left: 180, fuel_percent: 37.4, trunk: 100}
  steps:
    - {say: How much petrol have I got left, expect: {said: The fuel level is at 37%.}}
    - {say: Check the tyres, expect: {said_has: [rear left tyre pressure is at 180 kPa, "250 kPa"]}}
    - {say: What's the rear left tyre pressure in bar, expect: {said_has: 1.8 bar, said_lacks: "2.5"}}
    - {say: What's my range in miles, expect: {said: The range is 199 miles.}}
    - {say: Is anything open, expect: {said: The trunk is fully open.}}
    - {say: What pressure should the tyres be at, expect: {said_has: manual}}
    - set: {battery_percent: null}
    - {say: 还剩多少电, expect: {said_has: 未知}}
    - {say: Is the airbag switched on, expect: {said_lacks: manual}}

- name: Fahrenheit lasts until Celsius is used
  language: en
  steps:
    - {say: Set the temperature to 70, expect: {changed: {ac_temp.driver: 21}, said_has: 70 degrees}}
    - {say: Four degrees warmer, expect: {changed: {ac_temp.driver: 23}, said_has: 73 degrees}}
    - {say: What's the outside temperature, expect: {said: It is 59 degrees outside.}}
    - {say: Set the temperature to 20, expect: {said_has: 20 degrees}}
    - {say: Two degrees warmer, expect: {changed: {ac_temp.driver: 22}}}
