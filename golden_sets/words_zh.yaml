# Wording that breaks other voice agents. The expected results are model-labelled.
- name: halves and estimates (zh)
  language: zh
  steps:
    - {say: 空调调到二十三度五, expect: {changed: {ac_temp.driver: 23.5}}}
    - {say: 调高两三度, expect: {changed: {ac_temp.driver: 25.5}}}

- name: a temperature out of range is refused, not clamped (zh)
  language: zh
  steps:
    - {say: 空调调到二百度, expect: {changed: {}, calls: [{verdict: invalid}]}}

- name: a negation, a question and a report move nothing (zh)
  language: zh
  steps:
    - {say: 不要开窗, expect: {changed: {}, calls: []}}
    - {say: 车窗怎么打开, expect: {changed: {}, calls: []}}
    - {say: 他刚才把天窗打开了, expect: {changed: {}, calls: []}}
    - {say: 后备箱开了吗, expect: {changed: {}, calls: []}}
    - {say: 能不能把天窗打开, expect: {changed: {sunroof: 100}}}

- name: one seat only (zh)
  language: zh
  steps:
    - {say: 打开主驾座椅加热, expect: {changed: {seat_heat.driver: 2}}}
    - {say: 副驾也一样, expect: {changed: {seat_heat.passenger: 2}}}

- name: reading lights are not headlights (zh)
  language: zh
  given: {speed_kmh: 60, gear: D, headlights: true, reading_light.driver: true, reading_light.rear_left: true}
  steps:
    - {say: 关闭所有阅读灯, expect: {changed: {reading_light.driver: false, reading_light.rear_left: false}}}

- name: a fridge is not the cabin (zh)
  language: zh
  steps:
    - {say: 冰箱温度调低, expect: {changed: {}, calls: []}}
    - {say: 打开冰箱再把温度调低, expect: {changed: {}, calls: []}}

- name: a chain with no pauses, part of it unsupported (zh)
  language: zh
  steps:
    - say: 副驾温度调到二十度风量三挡打开抬头显示后排车窗开一半
      expect:
        changed: {ac_temp.passenger: 20, ac_fan.passenger: 3, window.rear_left: 50, window.rear_right: 50}

- name: a correction, and a question answered (zh)
  language: zh
  steps:
    - {say: 打开车窗不对是天窗, expect: {changed: {sunroof: 100}}}
    - {say: 调一下温度, expect: {changed: {}}}
    - {say: 二十五度, expect: {changed: {ac_temp.driver: 25}}}

- name: what is not a yes (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - {say: 打开车窗, expect: {changed: {}, calls: [{verdict: confirm}]}}
    - {say: 不确定, expect: {changed: {}}}
    - {say: 打开车窗, expect: {changed: {}}}
    - {say: 好吧算了, expect: {changed: {}}}
    - {say: 打开车窗, expect: {changed: {}}}
    - {say: 嗯, expect: {changed: {}}}
    - {say: 打开车窗, expect: {changed: {}}}
    - {say: 打开吧, expect: {changed: {window.driver: 100}}}
