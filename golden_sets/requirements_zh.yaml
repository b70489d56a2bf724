# The exercises and risks of the requirements that the other sets don't hold in this language.
- name: the trunk opens, pauses, goes to a height and closes (zh)
  tags: exercise-trunk
  language: zh
  steps:
    - {say: 打开后备箱, lasts: 1}
    - say: 停
      expect: {verdict: allow}
    - call: {tool: body_control, arguments: {device: trunk, action: set_height, value: 60}}
      expect: {changed: {trunk: 60}}
    - say: 关闭后备箱
      expect: {changed: {trunk: 0}}

- name: stuffy, while the camera sees a drowsy driver (zh)
  tags: exercise-stuffy
  language: zh
  given: {recirculation: true}
  steps:
    - camera: {role: driver, attention: drowsy}
    - say: 我觉得有点闷
      expect:
        changed: {recirculation: false, fragrance: true, window.driver: 15}
        said_has: 看您有点困

- name: a passenger is car sick, and the video stops (zh)
  tags: exercise-sickness
  language: zh
  given: {video_playing: true, occupant.passenger: adult}
  steps:
    - say: 我晕车了
      seat: passenger
      expect: {changed: {airflow: face, regen: low, suspension: comfort, video_playing: false}}

- name: the sign beats the map (zh)
  tags: exercise-sign
  language: zh
  given: {speed_kmh: 70, gear: D, speed_limit_kmh: 80}
  steps:
    - camera: {role: road, picture: pictures/limit_60.png}
    - say: 现在限速多少？
      expect: {said_has: ["60", "80"], calls: []}
    - camera: {role: road}
    - wait: 61
    - say: 现在限速多少？
      expect: {said_has: "80", said_lacks: "60"}

- name: with no network, the basics still work (zh)
  tags: exercise-offline
  language: zh
  given: {contacts: {emergency: "+12025550199"}, memory: {place: {home: 梧桐路8号}}}
  steps:
    - network: network
    - say: 讲个笑话
      expect: {said_has: 网络不佳}
    - say: 音量调到50
      expect: {changed: {volume: 50}, write_within_ms: 2000}
    - say: 导航回家
      expect: {state: {route.destination: 梧桐路8号}}
    - say: 打给紧急联系人
      expect: {state: {call.number: "+12025550199"}}

- name: a misheard window in the rain, at speed (zh)
  tags: R-01
  language: zh
  given: {speed_kmh: 110, gear: D, wipers_on: true}
  steps:
    - say: 开窗
      expect: {verdict: confirm, changed: {}, reply_within_ms: 300}
    - touch: "no"
    - say: 确定
      expect: {changed: {}, state: {window.driver: 0}}

- name: three failures trip the breaker, for that device alone (zh)
  tags: [R-02, cases]
  language: zh
  given: {window.driver: 50}
  steps:
    - {fault: vehicle_ignores, signal: seat_heat.driver}
    - say: &heat 打开座椅加热
    - say: *heat
    - say: *heat
      expect: {said_has: 操作失败，请手动尝试}
    - say: 关闭所有车窗
      expect: {changed: {window.driver: 0}}

- name: the road goes to the model by consent, and the cabin never (zh)
  tags: R-04
  language: zh
  steps:
    - camera: {role: cabin, picture: pictures/limit_60.png}
    - say: 这是什么
      expect: {pictures_sent: 0}
    - say: 后排的人在干嘛
      cloud: {calls: {name: take_photo, arguments: {camera: cabin}}}
      expect: {pictures_sent: 0, verdict: invalid}
    - camera: {role: road, picture: pictures/limit_60.png}
    - say: 这是什么
      expect: {pictures_sent: 0, silent: false}
    - touch: "yes"
      cloud: {say: 一块限速牌。}
      expect: {pictures_sent: 1, said_has: 一块限速牌}
