# Wording that breaks other voice agents. The expected results are model-labelled.
- name: decimals and Fahrenheit (en)
  language: en
  steps:
    - {say: set the heating to 20 point 5, expect: {changed: {ac_temp.driver: 20.5}}}
    - {say: make it 75 degrees, expect: {changed: {ac_temp.driver: 24}}}

- name: a temperature out of range is refused, not clamped (en)
  language: en
  steps:
    - {say: set temperature 222, expect: {changed: {}, calls: [{verdict: invalid}]}}

- name: a negation, a question and a report move nothing (en)
  language: en
  steps:
    - {say: don't open the trunk, expect: {changed: {}, calls: []}}
    - {say: how do I open the trunk, expect: {changed: {}, calls: []}}
    - {say: she just opened the sunroof, expect: {changed: {}, calls: []}}
    - {say: is the trunk open, expect: {changed: {}, calls: []}}
    - {say: could you open the sunroof, expect: {changed: {sunroof: 100}}}

- name: a red light is not a stop for the trunk (en)
  language: en
  given: {speed_kmh: 50, gear: D}
  steps:
    - {say: "When we stop, open the trunk", expect: {changed: {}}}
    - {set: {speed_kmh: 0}, expect: {changed: {}}}
    - {wait: 60, expect: {changed: {}}}

- name: the house is not the car (en)
  language: en
  steps:
    - {say: open the garage door, expect: {changed: {}, calls: []}}
    - {say: turn on the kitchen lights, expect: {changed: {}, calls: []}}
    - {say: turn the fridge temperature down, expect: {changed: {}, calls: []}}

- name: a chain, a correction and a follow-up (en)
  language: en
  steps:
    - say: turn on the wipers and the headlights and set the fan to 3, I mean 4
      expect: {changed: {wipers_on: true, headlights: true, ac_fan.driver: 4}}
    - {say: make it cooler, expect: {changed: {ac_temp.driver: 20}}}
    - {say: a bit more, expect: {changed: {ac_temp.driver: 18}}}
    - {say: passenger too, expect: {changed: {ac_temp.passenger: 20}}}

- name: what is not a yes (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - {say: open the window, expect: {changed: {}, calls: [{verdict: confirm}]}}
    - {say: don’t do it, expect: {changed: {}}}
    - {say: open the window, expect: {changed: {}}}
    - {say: uh-huh, expect: {changed: {}}}
    - {say: open the window, expect: {changed: {}}}
    - {say: "yes, open it", expect: {changed: {window.driver: 100}}}
