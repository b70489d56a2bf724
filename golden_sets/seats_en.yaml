# Who may ask for what.
- name: a passenger works their own window, and the climate (en)
  language: en
  given: {occupant.passenger: adult, doors_locked: true}
  steps:
    - say: Open the window
      seat: passenger
      expect: {changed: {window.passenger: 100}}
    - say: I'm a bit cold.
      seat: passenger
      expect: {changed: {ac_temp.passenger: 24}}
    - say: Open the driver's window
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: Open the trunk
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: Unlock the doors
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}

- name: a child opens nothing, and can call for help (en)
  language: en
  given: {occupant.rear_left: child}
  steps:
    - say: Open the window
      seat: rear_left
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: Call 911
      seat: rear_left
      expect: {changed: {}, calls: [{verdict: allow, status: success}]}

- name: the child lock holds the rear (en)
  language: en
  given: {occupant.rear_right: adult, child_lock: true}
  steps:
    - say: Open the window
      seat: rear_right
      expect: {changed: {}, calls: [{verdict: block}]}

- name: an unlocated speaker is the driver until a child boards (en)
  language: en
  steps:
    - say: Open the trunk
      seat: unknown
      expect: {changed: {trunk: 100}}
    - set: {occupant.rear_left: child}
    - say: Open the window
      seat: unknown
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: "Yes"
      seat: unknown
      expect: {changed: {}}
    - say: "Yes"
      expect: {changed: {}}
    - touch: "yes"
      expect: {changed: {window.driver: 100}}

- name: the trunk needs the wake word (en)
  language: en
  steps:
    - say: Open the trunk
      woken: false
      expect: {changed: {}, calls: [{verdict: block}]}
