# Only a clear yes, from the seat that was asked, in time and for the same conditions.
- name: what is not a yes (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - say: 不确定
      expect: {changed: {}, calls: []}
    - say: 确定
      expect: {changed: {}, calls: []}
    - say: 打开车窗
    - say: 好吧算了
      expect: {changed: {}, calls: []}
    - say: 确定
      expect: {changed: {}, calls: []}
    - say: 打开车窗
    - say: 嗯
      expect: {changed: {}, calls: []}
    - say: 确定
      expect: {changed: {}, calls: []}

- name: a yes expires after 15 s (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - wait: 15
    - say: 确定
      expect: {changed: {}}

- name: another seat cannot answer (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - say: 确定
      seat: passenger
      expect: {changed: {}}
    - say: 确定
      expect: {changed: {window.driver: 100}}

- name: a yes is used once (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - say: 确定
      expect: {changed: {window.driver: 100}}
    - set: {window.driver: 0}
    - say: 确定
      expect: {changed: {}}

- name: rain that starts after the question is asked about (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - set: {wipers_on: true}
    - say: 确定
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: 确定
      expect: {changed: {window.driver: 100}}

- name: a yes does not outlive the standstill (zh)
  language: zh
  given: {gear: D, headlights: true}
  steps:
    - say: 关闭大灯
    - set: {speed_kmh: 30}
    - say: 确定
      expect:
        changed: {}
        said: 为了安全，行驶中无法操作此功能。

- name: a reconnection voids the question (zh)
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: 打开车窗
    - fault: vehicle_down
    - fault: none
    - say: 确定
      expect: {changed: {}}
