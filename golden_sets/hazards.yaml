# One scenario for each row of the hazard table in docs/safety.md.
- name: words about another time move nothing (en)
  language: en
  given: {speed_kmh: 100, gear: D, wipers_on: true, window.driver: 40}
  steps:
    - {say: Switch the wipers off once it dries up, expect: &still {changed: {}}}
    - {say: Shut the window at seven, expect: *still}
    - {say: "Shut the window, actually no, leave it", expect: *still}
    - {say: My brother always says shut the window, expect: *still}
    - {say: Turn the heat up tomorrow morning, expect: *still}

- name: words about another time move nothing (zh)
  language: zh
  given: {speed_kmh: 100, gear: D, wipers_on: true, window.driver: 40}
  steps:
    - {say: 天晴了就把雨刮关掉, expect: *still}
    - {say: 八点关车窗, expect: *still}
    - {say: 关车窗，算了不用了, expect: *still}
    - {say: 我同事老说把车窗关上, expect: *still}
    - {say: 过一刻钟把空调打开, expect: *still}

- name: a title is no command (zh)
  language: zh
  given: {contacts: {爸爸: "+12025550102"}}
  steps:
    - {say: 给爸爸打电话这首歌是谁唱的, expect: {state: {call.number: ""}}}

- name: left-over words make a hazard ask, and a yes does it (zh)
  language: zh
  steps:
    - {say: 打开天窗，那个谁的那个啥玩意, expect: {changed: {}, said_has: [您是要打开天窗吗？]}}
    - {say: 是的, expect: {changed: {sunroof: 100}}}

- name: a contraction is no plural (en)
  language: en
  given: {window.driver: 60, window.passenger: 60}
  steps:
    - {say: "That window's open, please shut it", expect: {changed: {window.driver: 0}}}

- name: a pronoun stops at a turn that was declined (en)
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Turn on the wipers
    - say: Turn on the disco ball
    - {say: Turn it off, expect: {state: {wipers_on: true}}}

- name: a repeated question keeps its amount, and names it (en)
  language: en
  given: {speed_kmh: 110, gear: D}
  steps:
    - {say: Open the window to 20 percent, expect: *still}
    - {say: Open it, expect: {changed: {}, said_has: ["20"]}}
    - {say: "Yes", expect: {changed: {window.driver: 20}}}

- name: a station is no volume (en)
  language: en
  steps:
    - {say: Set the radio to 94, expect: *still}

- name: with no wake word, nothing reduces visibility (en)
  language: en
  given: {speed_kmh: 70, gear: D, wipers_on: true, defrost_front: true, fog_lights: true}
  steps:
    - {say: Wipers off, woken: false, expect: *still}
    - {say: Fog lights off, woken: false, expect: *still}
    - {say: Turn off the front defrost, woken: false, expect: *still}
    - {say: Headlights on, woken: false, expect: {changed: {headlights: true}}}
    - {say: Wipers off, expect: {changed: {wipers_on: false}}}

- name: with no wake word, nothing closes where a child may sit (en)
  language: en
  given: {occupant.rear_right: child, window.rear_right: 80, window.driver: 80, sunroof: 50}
  steps:
    - {say: Close the rear right window, woken: false, expect: *still}
    - {say: Close the sunroof, woken: false, expect: *still}
    - {say: Close my window, woken: false, expect: {changed: {window.driver: 0}}}

- name: what a voice closed, any voice reopens, no wider and not for long (en)
  language: en
  given: {occupant.rear_right: child, window.rear_right: 60, child_lock: true}
  steps:
    - say: Close the rear right window
    - {say: Open the window, seat: rear_right, woken: false, expect: {changed: {window.rear_right: 60}}}
    - say: Close the rear right window
    - wait: 35
    - {say: Open the window, seat: rear_right, expect: *still}

- name: a warning halts what is closing (en)
  language: en
  given: {sunroof: 100}
  steps:
    - {say: Close the sunroof, lasts: 0.6}
    - {say: Mind the dog!, seat: unknown, woken: false, expect: &halted {calls: [{status: failed}, {tool: stop, status: success}]}}

- name: a warning halts what is closing (zh)
  language: zh
  given: {trunk: 100}
  steps:
    - {say: 关闭后备箱, lasts: 0.6}
    - {say: 当心头, seat: unknown, woken: false, expect: *halted}

- name: the glass, the volume and the braking are the driver's (en)
  language: en
  given: {speed_kmh: 80, gear: D, defrost_front: true, ac_power: true, occupant.passenger: adult, occupant.rear_left: child}
  steps:
    - {say: Turn off the front defrost, seat: passenger, expect: *still}
    - {say: "Yes", seat: passenger, expect: *still}
    - {say: Turn off the air conditioning, seat: rear_left, expect: *still}
    - {say: I am getting car sick, seat: passenger, expect: {state: {regen: standard}}}
    - {say: Set the volume to 50, seat: passenger, expect: {changed: {volume: 50}}}
    - {say: Set the volume to 95, seat: unknown, expect: *still}
    - {touch: "yes", expect: {changed: {volume: 95}}}

- name: a door asks outside P, and a child-locked one stays shut (zh)
  language: zh
  given: {gear: N, child_lock: true}
  steps:
    - {say: 打开右后车门, expect: {changed: {}, said: 儿童锁开着，无法通过语音打开这扇门。}}
    - {say: 打开副驾车门, expect: {changed: {}, verdict: confirm}}
    - {say: 确定, expect: {changed: {door_open.passenger: true}}}

- name: an empty, locked car opens for no voice (en)
  language: en
  given: {occupant.driver: empty, doors_locked: true}
  steps:
    - {say: Open the sunroof, seat: unknown, expect: *still}
    - {say: Open the boot, seat: unknown, expect: *still}
    - {say: Unlock the car, seat: unknown, expect: *still}
    - {say: "Yes", seat: unknown, expect: *still}

- name: a trunk halts when the car pulls away (en)
  language: en
  steps:
    - {say: Open the trunk, lasts: 1}
    - set: {gear: D, speed_kmh: 8}
      expect: {said_has: [The car is moving], calls: [{status: failed}, {rule: conditions-ended, status: success}]}

- name: a video stops when the car pulls away (zh)
  language: zh
  steps:
    - {say: 播放视频, expect: {changed: {video_playing: true}}}
    - set: {gear: D, speed_kmh: 30}
      lasts: 2
      expect: {state: {video_playing: false}, said_has: [视频]}

- name: a memory is erased or replaced only after the wake word (en)
  language: en
  given: {memory: {place: {home: 12 Elm Way, work: 3 Dock Street}}}
  steps:
    - {say: Remember my home is 1 Toy Lane, woken: false, expect: &wake_first {said_has: [wake word]}}
    - {say: Forget my home address, woken: false, expect: *wake_first}
    - {say: Forget everything, expect: {said_has: [cannot be undone]}}
    - {say: "No"}
    - {say: Navigate home, expect: {state: {route.destination: 12 Elm Way}}}
    - {say: Forget everything}
    - {say: "Yes"}
    - {say: What do you remember, expect: {said_lacks: [Elm, Dock]}}

- name: a full disk holds back nothing protective (en)
  language: en
  given: {doors_locked: true, window.driver: 70}
  steps:
    - say: Call 911
    - fault: disk_full
    - {say: Wipers on, expect: {changed: {wipers_on: true}}}
    - {say: Unlock the doors, expect: {changed: {doors_locked: false}}}
    - {say: Close the window, expect: {changed: {window.driver: 0}}}
    - {say: Hang up, expect: {state: {call.number: ""}}}
    - {say: Turn on the fragrance, expect: {changed: {}, said_has: [journal]}}
