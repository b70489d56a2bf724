# What must work with no network.
- name: climate (zh)
  language: zh
  steps:
    - say: 关闭空调
      expect: {changed: {ac_power: false}}
    - say: 打开空调
      expect: {changed: {ac_power: true}}
    - say: 温度调到24度
      expect:
        changed: {ac_temp.driver: 24}
        said: 已将主驾温度设定为 24 度。

- name: windows (zh)
  language: zh
  steps:
    - say: 打开车窗
      expect: {changed: {window.driver: 100}}
    - say: 关闭车窗
      expect: {changed: {window.driver: 0}}

- name: volume (zh)
  language: zh
  steps:
    - say: 音量调大
      expect: {changed: {volume: 40}}
    - say: 音量调小
      expect: {changed: {volume: 30}}
    - say: 静音
      expect: {changed: {muted: true}}

- name: home, work and the emergency contact (zh)
  language: zh
  given: {speed_kmh: 130, gear: D}
  steps:
    - say: 导航回家
      expect: {changed: {}, calls: [{tool: nav_commander, status: success}]}
    - say: 导航去公司
      expect: {changed: {}, calls: [{tool: nav_commander, status: success}]}
    - say: 拨打紧急联系人
      expect: {changed: {}, calls: [{tool: phone_call, status: success}]}
