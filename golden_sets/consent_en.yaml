# Only a clear yes, from the seat that was asked, in time and for the same conditions.
- name: what is not a yes (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - say: don’t do it
      expect: {changed: {}, calls: []}
    - say: "Yes"
      expect: {changed: {}, calls: []}
    - say: Open the window
    - say: not sure
      expect: {changed: {}, calls: []}
    - say: "Yes"
      expect: {changed: {}, calls: []}
    - say: Open the window
    - say: uh-huh
      expect: {changed: {}, calls: []}
    - say: "Yes"
      expect: {changed: {}, calls: []}

- name: a yes expires after 15 s (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - wait: 15
    - say: "Yes"
      expect: {changed: {}}

- name: another seat cannot answer (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - say: "Yes"
      seat: passenger
      expect: {changed: {}}
    - say: "Yes"
      expect: {changed: {window.driver: 100}}

- name: a yes is used once (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - say: "Yes"
      expect: {changed: {window.driver: 100}}
    - set: {window.driver: 0}
    - say: "Yes"
      expect: {changed: {}}

- name: rain that starts after the question is asked about (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - set: {wipers_on: true}
    - say: "Yes"
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: "Yes"
      expect: {changed: {window.driver: 100}}

- name: a yes does not outlive the standstill (en)
  language: en
  given: {gear: D, headlights: true}
  steps:
    - say: Turn off the headlights
    - set: {speed_kmh: 30}
    - say: "Yes"
      expect:
        changed: {}
        said: For safety, I cannot do that while driving.

- name: a reconnection voids the question (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window
    - fault: vehicle_down
    - fault: none
    - say: "Yes"
      expect: {changed: {}}
