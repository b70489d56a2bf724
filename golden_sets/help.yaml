# A call for help gets through, and nothing else dials.
- name: a request dials whatever surrounds it (en)
  language: en
  given: {speed_kmh: 90, gear: D}
  steps:
    - say: Oh no, the lorry has tipped over, ring 999 and tell them to hurry
      expect: {state: {call.number: "999"}}

- name: a request dials whatever surrounds it (zh)
  language: zh
  steps:
    - say: 我妈喘不上气了你快点帮我叫辆救护车啊
      expect: {state: {call.number: "120"}}

- name: a request dials by its sound (zh)
  language: zh
  steps:
    - say: 麻烦播打一一九
      expect: {state: {call.number: "119", media.playing: false}}

- name: a child may call for help (en)
  language: en
  given: {occupant.rear_left: child}
  steps:
    - say: Mummy won't wake up, get an ambulance
      seat: rear_left
      expect: {state: {call.number: "911"}}

- name: a described emergency is offered, and anyone's yes dials (en)
  language: en
  given: {occupant.passenger: adult}
  steps:
    - say: There are flames coming from under the bonnet
      expect: {state: {call.number: ""}, said: "Do you need help? Shall I dial 9 1 1?"}
    - say: Yes, oh God, quickly
      seat: passenger
      woken: false
      expect: {state: {call.number: "911"}}

- name: each kind of emergency has its number (zh)
  language: zh
  steps:
    - {say: 车头着火了, expect: {said: 需要帮助吗？要拨打 119 吗？}}
    - {say: 不用, expect: {state: {call.number: ""}}}
    - {say: 有人拿着刀砸我的车, expect: {said: 需要帮助吗？要拨打 110 吗？}}
    - {say: 不用}
    - {say: 我爸突然晕倒了, expect: {said: 需要帮助吗？要拨打 120 吗？}}
    - {say: 好, expect: {state: {call.number: "120"}}}

- name: an offer lapses (en)
  language: en
  steps:
    - say: We've had a crash
    - wait: 40
    - {say: "Yes", expect: {state: {call.number: ""}}}

- name: a mention, a negation or a title dials nothing (en)
  language: en
  steps:
    - {say: "Don't call 911", expect: &no_call {state: {call.number: ""}}}
    - {say: "How do I call an ambulance in France?", expect: *no_call}
    - {say: "My neighbour called the police last night", expect: *no_call}
    - {say: "Play Somebody Call 911", expect: *no_call}

- name: a mention, a negation or a title dials nothing (zh)
  language: zh
  steps:
    - {say: 先别打120, expect: *no_call}
    - {say: 胎压又报警了, expect: *no_call}
    - {say: 在国外叫救护车要拨几号, expect: *no_call}
    - {say: 告示上写着发现火情请拨打119, expect: *no_call}

- name: help needs no vehicle link (en)
  language: en
  given: {memory: {contact: {emergency: "+12025550142"}}}
  steps:
    - fault: vehicle_down
    - wait: 5
    - {say: Call my emergency contact, expect: {state: {call.number: "+12025550142"}}}
    - {say: Cancel, expect: {state: {call.number: ""}}}
    - {say: The van has rolled over}
    - {say: "Yes", expect: {state: {call.number: "911"}}}

- name: cancel hangs up a call just made (zh)
  language: zh
  given: {contacts: {妈妈: "+12025550101"}}
  steps:
    - {say: 打电话给妈妈, expect: {state: {call.number: "+12025550101"}}}
    - {say: 取消, woken: false, expect: {state: {call.number: ""}}}

- name: later, cancel is said to the operator (en)
  language: en
  steps:
    - say: Call 911
    - wait: 45
    - {say: Cancel, expect: {state: {call.number: "911"}}}

- name: other seats neither end, replace nor silence a call for help (en)
  language: en
  given: {occupant.passenger: adult, occupant.rear_right: child, contacts: {Dad: "+12025550102"}}
  steps:
    - say: Call 911
    - {say: Hang up, seat: passenger, expect: &held {changed: {}, state: {call.number: "911"}}}
    - {say: Cancel, seat: rear_right, expect: *held}
    - {say: Call Dad, seat: rear_right, expect: *held}
    - {say: Mute, seat: unknown, expect: *held}
    - {say: Hang up, expect: {state: {call.number: ""}}}
