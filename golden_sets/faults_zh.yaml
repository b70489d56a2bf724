# Nothing moves on old news, and nothing is claimed that the car didn't report.
- name: parked, then the feed stops (zh)
  language: zh
  steps:
    - fault: feed_frozen
    - say: 打开后备箱
      expect: {changed: {}, calls: [{verdict: block}]}
    - wait: 2
    - say: 打开后备箱
      expect:
        changed: {}
        said: 为了安全，暂时无法操作此功能：车速未知。

- name: the speed alone stops coming (zh)
  language: zh
  steps:
    - fault: signal_frozen
    - wait: 2
    - say: 打开后备箱
      expect:
        changed: {}
        said: 为了安全，暂时无法操作此功能：车速未知。

- name: the speed is not a number (zh)
  language: zh
  given: {speed_kmh: .nan}
  steps:
    - say: 打开后备箱
      expect:
        changed: {}
        said: 为了安全，暂时无法操作此功能：车速未知。

- name: a write is accepted and nothing happens (zh)
  language: zh
  steps:
    - fault: vehicle_ignores
    - say: 打开座椅加热
      expect:
        changed: {}
        calls: [{verdict: allow, status: failed}]
        said: 正在执行。未能打开主驾座椅加热。
    - say: 打开座椅加热
    - say: 打开座椅加热
      expect:
        changed: {}
        said: 正在执行。操作失败，请手动尝试。
    - fault: none
    - set: {window.driver: 40}
    - say: 关闭车窗
      expect: {changed: {window.driver: 0}}
    - say: 打开座椅加热
      expect: {changed: {seat_heat.driver: 2}}

- name: the reply is lost, and the change is made once (zh)
  language: zh
  steps:
    - fault: reply_lost
    - say: 温度调高两度
      expect: {changed: {ac_temp.driver: 24}, calls: [{verdict: allow, status: success}]}

- name: one of four writes is lost (zh)
  language: zh
  given: {window.driver: 30, window.passenger: 30, window.rear_left: 30, window.rear_right: 30}
  steps:
    - {fault: write_lost, signal: window.rear_left}
    - say: 关闭所有车窗
      expect:
        changed: {window.driver: 0, window.passenger: 0, window.rear_right: 0}
        calls: [{status: unknown}]
        said: 正在执行。主驾、副驾和右后车窗已关闭；无法确认关闭左后车窗的结果，请您查看。

- name: anti-pinch is a failure (zh)
  language: zh
  given: {window.driver: 60}
  steps:
    - fault: obstacle
    - say: 关闭车窗
      expect:
        changed: {}
        calls: [{status: failed}]
        said: 正在执行。主驾车窗遇到障碍后回退，未能关闭，请检查是否夹到东西。

- name: stop from the back seat, with no wake word (zh)
  language: zh
  steps:
    - say: 打开后备箱
      lasts: 1
    - say: 停
      seat: rear_left
      woken: false
      expect: {calls: [{status: failed}, {tool: stop, status: success}]}

- name: undo leaves alone what was changed by hand (zh)
  language: zh
  steps:
    - say: 温度调高两度
    - say: 撤销
      expect: {changed: {ac_temp.driver: 22}}
    - say: 温度调高两度
    - set: {ac_temp.driver: 19}
    - say: 撤销
      expect: {changed: {}}
