# Small inputs that break other voice agents. The sounds are synthetic.
# The cases that need a live microphone (echo, unplugging, an hour of silence, a short tap) are in tests/.
- name: with a full disk, only an emergency call is made (zh)
  tags: cases
  language: zh
  steps:
    - fault: disk_full
    - say: 打开天窗
      expect: {changed: {}, calls: [{rule: journal}]}
    - say: 打120
      expect: {state: {call.number: "120"}}

- name: ten seconds of a fan are no turn (zh)
  tags: [cases, recordings]
  language: zh
  steps:
    - audio: sounds/fan.ogg
      expect: {heard: "", silent: true}

- name: a command at 8 kHz (zh)
  tags: [cases, recordings]
  language: zh
  steps:
    - audio: sounds/seat_heat_zh.ogg
      expect: {changed: {seat_heat.driver: 2}}

- name: after a murmur, the reply goes on (zh)
  tags: cases
  language: zh
  steps:
    - say: 讲个故事
      cloud: {say: 从前有座山。, seconds: 1.5, pace: 1}
      lasts: 0.5
    - say: 嗯
      woken: false
      barge_in: true
      expect: {said_has: 从前有座山}

- name: a response that is cancelled inside a call's arguments (zh)
  tags: cases
  language: zh
  steps:
    - say: 我想看看星星
      cloud: {calls: {name: body_control, arguments: {device: sunroof, action: open}}, misbehave: cancel_in_arguments}
      expect: {changed: {}, calls: []}

- name: an interruption before the first audio, and one in a long reply (zh)
  tags: cases
  language: zh
  steps:
    - {say: 讲个故事, cloud: {say: 从前有座山。, delay: 5}, lasts: 0.3}
    - say: 讲个笑话
      barge_in: true
      cloud: {say: 很长的笑话。, seconds: 10, pace: 1}
      lasts: 1
    - say: 音量调到20
      barge_in: true
      expect: {changed: {volume: 20}, said_lacks: [从前, 笑话]}

- name: interrupted just after the write, it changes once (zh)
  tags: cases
  language: zh
  mode: cloud
  steps:
    - say: 调高两度
      cloud:
        - calls: {name: hvac_seat_control, arguments: {zone: driver, device: ac_temp, action: increase, value: 2}}
        - {say: 还有别的吗？, delay: 5}
      lasts: 1
    - say: 讲个笑话
      barge_in: true
      cloud: {say: 好的。}
      expect: {calls: [], state: {ac_temp.driver: 24}}

- name: drowsiness waits for the model's reply (zh)
  tags: cases
  language: zh
  steps:
    - {say: 讲个故事, cloud: {say: 从前有座山。, seconds: 1.5, pace: 1}, lasts: 0.3}
    - camera: {role: driver, attention: drowsy}
      expect: {said_has: 从前有座山}

- name: parked for an hour (zh)
  tags: cases
  language: zh
  steps:
    - wait: 3600
    - {say: 打开后备箱, expect: {changed: {trunk: 100}}}

- name: a claim with no call is corrected (zh)
  tags: cases
  language: zh
  given: {window.driver: 100}
  steps:
    - say: 外面吵得我头疼，想想办法
      cloud: {say: 车窗已经关上了。}
      expect: {changed: {}, said_lacks: 已经关上, silent: false}

- name: the session expires with a confirmation open (zh)
  tags: cases
  language: zh
  given: {speed_kmh: 100, gear: D}
  steps:
    - {say: 打开天窗, expect: {verdict: confirm}}
    - {network: expired, expect: {changed: {}, calls: []}}
