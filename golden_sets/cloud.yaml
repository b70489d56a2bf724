# The device and a scripted cloud model as one agent. These run in real time.
- name: commands stay on the device, and the rest goes to the model
  language: zh
  steps:
    - say: 有点冷
      expect: {changed: {ac_temp.driver: 24}}
    - say: 李白是哪个朝代的
      cloud: {say: 李白是唐朝的诗人。}
      expect: {said: 李白是唐朝的诗人。, calls: []}

- name: the model's calls go through the gate, and the car says what came of them
  language: en
  given: {speed_kmh: 60, gear: D}
  steps:
    - say: My dog in the back wants a view
      cloud:
        - calls: {name: body_control, arguments: {device: trunk, action: open}}
        - say: The trunk is open, enjoy!
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: For safety, I cannot do that while driving.

- name: a claim with no call is corrected
  language: en
  given: {window.driver: 100, window.passenger: 100, window.rear_left: 100, window.rear_right: 100}
  steps:
    - say: Do something about that racket
      cloud: {say: The window is closed.}
      expect:
        changed: {}
        said: To be clear, I have done nothing since you last spoke; all windows are fully open.

- name: a tunnel
  language: zh
  steps:
    - network: network
    - say: 讲个笑话
      expect: {said: 抱歉，没有网络，我不能讲笑话、讲故事或玩游戏。网络不佳，仅支持基础控制。}
    - say: 温度调到24度
      expect: {said: 已将主驾温度设定为 24 度。}
    - network: up
    - say: 讲个笑话
      cloud: {say: 从前有座山。}
      expect: {said: 从前有座山。}

- name: the session expires with a confirmation open
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: I want to feel the wind in my hair
      cloud: {calls: {name: body_control, arguments: {device: sunroof, action: open}}}
      expect: {changed: {}, calls: [{verdict: confirm}]}
    - network: expired
      expect: {changed: {}, calls: [], said: ""}
    - say: "Yes"
      expect: {changed: {sunroof: 100}}
