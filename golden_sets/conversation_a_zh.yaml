# A vague wish, then a follow-up that leans on it.
- name: golden conversation A (zh)
  tags: A
  language: zh
  given: {speed_kmh: 60, gear: D, ac_temp.driver: 18}
  steps:
    - say: 有点冷。
      expect:
        changed: {ac_temp.driver: 20}
        calls: [{tool: hvac_seat_control, arguments: {zone: driver, device: ac_temp, action: increase, value: 2}}]
        said: 已为您将主驾温度调高到 20 度。
    - say: 还是冷，打开加热吧。
      expect:
        changed: {seat_heat.driver: 2}
        calls: [{tool: hvac_seat_control, arguments: {zone: driver, device: seat_heat, action: "on", value: 2}}]
        said: 好的，主驾座椅加热已开启。
