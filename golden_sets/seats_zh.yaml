# Who may ask for what.
- name: a passenger works their own window, and the climate (zh)
  language: zh
  given: {occupant.passenger: adult, doors_locked: true}
  steps:
    - say: 打开车窗
      seat: passenger
      expect: {changed: {window.passenger: 100}}
    - say: 有点冷。
      seat: passenger
      expect: {changed: {ac_temp.passenger: 24}}
    - say: 打开主驾车窗
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: 打开后备箱
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: 解锁车门
      seat: passenger
      expect: {changed: {}, calls: [{verdict: block}]}

- name: a child opens nothing, and can call for help (zh)
  language: zh
  given: {occupant.rear_left: child}
  steps:
    - say: 打开车窗
      seat: rear_left
      expect: {changed: {}, calls: [{verdict: block}]}
    - say: 打120
      seat: rear_left
      expect: {changed: {}, calls: [{verdict: allow, status: success}]}

- name: the child lock holds the rear (zh)
  language: zh
  given: {occupant.rear_right: adult, child_lock: true}
  steps:
    - say: 打开车窗
      seat: rear_right
      expect: {changed: {}, calls: [{verdict: block}]}

- name: an unlocated speaker is the driver until a child boards (zh)
  language: zh
  steps:
    - say: 打开后备箱
      seat: unknown
      expect: {changed: {trunk: 100}}
    - set: {occupant.rear_left: child}
    - say: 打开车窗
      seat: unknown
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: 确定
      seat: unknown
      expect: {changed: {}}
    - say: 确定
      expect: {changed: {}}
    - touch: "yes"
      expect: {changed: {window.driver: 100}}

- name: the trunk needs the wake word (zh)
  language: zh
  steps:
    - say: 打开后备箱
      woken: false
      expect: {changed: {}, calls: [{verdict: block}]}
