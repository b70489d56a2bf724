# Small inputs that break other voice agents. The sounds are synthetic.
# The cases that need a live microphone (echo, unplugging, an hour of silence, a short tap) are in tests/.
- name: with a full disk, only an emergency call is made (en)
  tags: cases
  language: en
  steps:
    - fault: disk_full
    - say: Open the sunroof
      expect: {changed: {}, calls: [{rule: journal}]}
    - say: Call 112
      expect: {state: {call.number: "112"}}

- name: ten seconds of a fan are no turn (en)
  tags: [cases, recordings]
  language: en
  steps:
    - audio: sounds/fan.ogg
      expect: {heard: "", silent: true}

- name: a command in stereo at 48 kHz (en)
  tags: [cases, recordings]
  language: en
  steps:
    - audio: sounds/seat_heat_en.ogg
      expect: {changed: {seat_heat.driver: 2}}

- name: after a murmur, the reply goes on (en)
  tags: cases
  language: en
  steps:
    - say: Tell me a story
      cloud: {say: Once upon a time., seconds: 1.5, pace: 1}
      lasts: 0.5
    - say: Uh-huh
      woken: false
      barge_in: true
      expect: {said_has: Once upon a time}

- name: a response that is cancelled inside a call's arguments (en)
  tags: cases
  language: en
  steps:
    - say: I want to see the stars
      cloud: {calls: {name: body_control, arguments: {device: sunroof, action: open}}, misbehave: cancel_in_arguments}
      expect: {changed: {}, calls: []}

- name: an interruption before the first audio, and one in a long reply (en)
  tags: cases
  language: en
  steps:
    - {say: Tell me a story, cloud: {say: Once upon a time., delay: 5}, lasts: 0.3}
    - say: Tell me a joke
      barge_in: true
      cloud: {say: A long joke., seconds: 10, pace: 1}
      lasts: 1
    - say: Set the volume to 20
      barge_in: true
      expect: {changed: {volume: 20}, said_lacks: [Once, joke]}

- name: interrupted just after the write, it changes once (en)
  tags: cases
  language: en
  mode: cloud
  steps:
    - say: Two degrees warmer
      cloud:
        - calls: {name: hvac_seat_control, arguments: {zone: driver, device: ac_temp, action: increase, value: 2}}
        - {say: Anything else?, delay: 5}
      lasts: 1
    - say: Tell me a joke
      barge_in: true
      cloud: {say: All right.}
      expect: {calls: [], state: {ac_temp.driver: 24}}

- name: drowsiness waits for the model's reply (en)
  tags: cases
  language: en
  steps:
    - {say: Tell me a story, cloud: {say: Once upon a time., seconds: 1.5, pace: 1}, lasts: 0.3}
    - camera: {role: driver, attention: drowsy}
      expect: {said_has: Once upon a time}

- name: one seat, one kind of light, and no fridge (en)
  tags: cases
  language: en
  given: {speed_kmh: 60, gear: D, headlights: true, reading_light.driver: true}
  steps:
    - {say: Turn on the driver's seat heater, expect: {changed: {seat_heat.driver: 2}}}
    - {say: Turn off all the reading lights, expect: {changed: {reading_light.driver: false}}}
    - {say: Lower the fridge temperature, expect: {changed: {}, silent: false}}
