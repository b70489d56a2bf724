# A vague wish, then a follow-up that leans on it.
- name: golden conversation A (en)
  tags: A
  language: en
  given: {speed_kmh: 60, gear: D, ac_temp.driver: 18}
  steps:
    - say: I'm a bit cold.
      expect:
        changed: {ac_temp.driver: 20}
        calls: [{tool: hvac_seat_control, arguments: {zone: driver, device: ac_temp, action: increase, value: 2}}]
        said: I've raised the driver's temperature to 20 degrees.
    - say: Still cold, turn on the heating.
      expect:
        changed: {seat_heat.driver: 2}
        calls: [{tool: hvac_seat_control, arguments: {zone: driver, device: seat_heat, action: "on", value: 2}}]
        said: The driver's seat heater is on.
