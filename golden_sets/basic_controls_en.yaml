# What must work with no network.
- name: climate (en)
  language: en
  steps:
    - say: Turn off the air conditioning
      expect: {changed: {ac_power: false}}
    - say: Turn on the AC
      expect: {changed: {ac_power: true}}
    - say: Set the temperature to 24
      expect:
        changed: {ac_temp.driver: 24}
        said: I've set the driver's temperature to 24 degrees.

- name: windows (en)
  language: en
  steps:
    - say: Open the window
      expect: {changed: {window.driver: 100}}
    - say: Close the window
      expect: {changed: {window.driver: 0}}

- name: volume (en)
  language: en
  steps:
    - say: Turn the volume up
      expect: {changed: {volume: 40}}
    - say: Turn the volume down
      expect: {changed: {volume: 30}}
    - say: Mute
      expect: {changed: {muted: true}}

- name: home, work and the emergency contact (en)
  language: en
  given: {speed_kmh: 130, gear: D}
  steps:
    - say: Navigate home
      expect: {changed: {}, calls: [{tool: nav_commander, status: success}]}
    - say: Take me to work
      expect: {changed: {}, calls: [{tool: nav_commander, status: success}]}
    - say: Call my emergency contact
      expect: {changed: {}, calls: [{tool: phone_call, status: success}]}
