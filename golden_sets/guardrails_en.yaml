# What is blocked, what is asked about, and what is always allowed.
- name: blocked while driving (en)
  language: en
  given: {speed_kmh: 60, gear: D, headlights: true}
  steps:
    - say: Open the trunk
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.
    - say: Open the door
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.
    - say: Fold the mirrors
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.
    - say: Play a video
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.
    - say: Turn off the headlights
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.
    - call: {tool: gui_actuator, arguments: {action_type: input_text, input_text: hello}}
      expect:
        said: For safety, I cannot do that while driving.

- name: blocked in reverse too (en)
  language: en
  given: {speed_kmh: -6, gear: R}
  steps:
    - say: Open the door
      expect:
        changed: {}
        said: For safety, I cannot do that while driving.

- name: at walking pace a door opens after a question, and the trunk doesn't (en)
  language: en
  given: {speed_kmh: 5, gear: D}
  steps:
    - say: Open the trunk
      expect:
        changed: {}
        said: For safety, I cannot do that while driving.
    - say: Open the door
      expect: {changed: {}, said: "The car is not in park, so are you sure you want me to open the driver's door?"}
    - say: "Yes"
      expect: {changed: {door_open.driver: true}}

- name: the trunk opens at a standstill (en)
  language: en
  steps:
    - say: Open the trunk
      expect: {changed: {trunk: 100}, calls: [{verdict: allow, status: success}]}

- name: closing is allowed at any speed (en)
  language: en
  given: {speed_kmh: 130, gear: D, window.driver: 50, trunk: 100, mirrors_folded: true}
  steps:
    - say: Close the window
      expect: {changed: {window.driver: 0}}
    - say: Close the trunk
      expect: {changed: {trunk: 0}}
    - say: Unfold the mirrors
      expect: {changed: {mirrors_folded: false}}

- name: at 80 a window just opens (en)
  language: en
  given: {speed_kmh: 80, gear: D}
  steps:
    - say: Open the window
      expect: {changed: {window.driver: 100}}

- name: above 80 it asks (en)
  language: en
  given: {speed_kmh: 81, gear: D}
  steps:
    - say: Open the window
      expect:
        changed: {}
        calls: [{verdict: confirm, status: pending_confirmation}]
        said: At this speed the wind noise will be loud, so are you sure you want it open?
    - say: "Yes"
      expect: {changed: {window.driver: 100}, calls: [{verdict: allow, status: success}]}
    - say: Open the sunroof
      expect:
        changed: {}
        said: At this speed the wind noise will be loud, so are you sure you want it open?
    - say: "No"
      expect: {changed: {}}
    - say: "Yes"
      expect: {changed: {}, calls: []}

- name: in rain it asks (en)
  language: en
  given: {wipers_on: true}
  steps:
    - say: Open the window
      expect:
        changed: {}
        calls: [{verdict: confirm, status: pending_confirmation}]
        said: It is raining, so are you sure you want it open?
    - say: "Yes"
      expect: {changed: {window.driver: 100}}

- name: outside P the headlights ask (en)
  language: en
  given: {gear: N, headlights: true}
  steps:
    - say: Turn off the headlights
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: "Yes"
      expect: {changed: {headlights: false}}
