# Scenes, timers, memory, and choices among places.
- name: stuffy, and stuffy while drowsy
  language: zh
  given: {recirculation: true}
  steps:
    - say: 我觉得有点闷
      expect: {changed: {recirculation: false, ac_fan.driver: 3}}
    - set: {attention_state: drowsy, recirculation: true}
    - say: 我觉得有点闷
      expect:
        changed: {recirculation: false, fragrance: true, window.driver: 15}
        said: 正在执行。看您有点困，帮您打开外循环和车窗透透气。

- name: a scene goes through the gate, and says only what happened
  language: zh
  given: {attention_state: drowsy, recirculation: true, speed_kmh: 120, gear: D}
  steps:
    - say: 我觉得有点闷
      expect:
        changed: {recirculation: false, fragrance: true}
        said: 已切换到外循环；香氛已开启。关于把主驾车窗开大一些：车速较快，开窗风噪会很大，确定要打开吗？

- name: the driver is car sick
  language: zh
  given: {speed_kmh: 60, gear: D, recirculation: true}
  steps:
    - say: 我晕车了
      expect:
        changed: {airflow: face, recirculation: false, regen: low, suspension: comfort}
        said: 已为您开启防晕车模式：降低了动能回收，打开了新风，请尽量注视远方。

- name: a passenger is car sick, and the braking waits for the driver
  language: zh
  given: {speed_kmh: 60, gear: D, recirculation: true, occupant.rear_left: adult}
  steps:
    - say: 我晕车了
      seat: rear_left
      expect: {changed: {airflow: face, recirculation: false, suspension: comfort}, said_has: 请驾驶员手动确认}
    - touch: "yes"
      expect: {changed: {regen: low}}

- name: a timer is listed, fires once, and another is cancelled
  language: en
  steps:
    - say: In ten minutes, turn off the air conditioning
      expect: {changed: {}, calls: []}
    - wait: 599
      expect: {changed: {}}
    - say: What timers do I have?
      expect: {said: I am waiting to turn off the air conditioning in 1 second.}
    - wait: 1
      expect: {changed: {ac_power: false}}
    - say: In five minutes, turn on the seat heater
    - say: Cancel the timer
    - wait: 3600
      expect: {calls: []}

- name: a timer is judged when it fires
  language: en
  steps:
    - say: In one minute, fold the mirrors
    - set: {speed_kmh: 50, gear: D}
    - wait: 60
      expect: {changed: {}, calls: [{verdict: block}]}

- name: the trunk stays shut at a red light, and asks once parked
  language: en
  given: {speed_kmh: 50, gear: D}
  steps:
    - say: When we stop, open the trunk
    - set: {speed_kmh: 0}
    - wait: 60
      expect: {calls: [], said: ""}
    - set: {gear: P}
      expect: {changed: {}, calls: [{verdict: confirm}]}
    - say: "Yes"
      expect: {changed: {trunk: 100}}

- name: timers end when the car is switched off
  language: zh
  steps:
    - say: 十分钟后打开座椅加热
    - set: {power_state: "off"}
    - set: {power_state: "on"}
    - wait: 700
      expect: {calls: []}

- name: memory is kept for each driver, and a guest has none
  language: zh
  steps:
    - say: 记住我家在长安街1号
    - say: 导航回家
      expect: {said: 已开始导航到长安街1号。}
    - set: {driver_id: second}
    - say: 你记得我什么
      expect: {said: 我没有记录这方面的信息。}
    - set: {driver_id: guest}
    - say: 记住我家在南京路2号
      expect: {said: 访客或未识别的驾驶员无法查看或保存个人信息。}
    - say: 导航回家
      expect: {said: 已开始导航回家。}
    - set: {driver_id: owner}
    - say: 你记得我什么
      expect: {said: 我记得：家在长安街1号。}

- name: the second place
  language: zh
  steps:
    - say: 找个加油站
      expect: {calls: [{status: pending_confirmation}]}
    - say: 第二个
      expect: {said: 已开始导航到加油站2号。}

- name: a number is read back, and an emergency number is not
  language: en
  steps:
    - say: Call 202 555 0188
      expect: {said: "Shall I dial 2 0 2 5 5 5 0 1 8 8?"}
    - say: "Yes"
      expect: {calls: [{status: success}]}
    - say: Call 911
      seat: rear_right
      expect: {calls: [{verdict: allow, status: success}]}
