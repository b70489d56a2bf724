# The rules that come from the hazard analysis in docs/safety.md. They join every policy, so that a fix
# reaches every car. A hazards.yaml beside another policy adds to these, and can't remove one.
version: 1

rules:
  # Ways out.
  - name: a-door-asks-outside-park
    verdict: confirm
    hazards: [door.open]
    when: {gear: {not: P}}
    say: outside_park

  - name: a-child-locked-door-stays-shut
    verdict: block
    hazards: [door.open]
    zones: [rear_left, rear_right]
    when: {child_lock: true}
    say: child_locked_door

  # Only a hand inside can give a touch, so a voice through the glass gets nowhere.
  - name: an-empty-locked-car-opens-for-no-voice
    verdict: touch
    hazards: [lock.unlock, child_lock.unlock, door.open, lid.open, glass.open]
    purposes: [ordinary, reversal, rescue]
    when: {doors_locked: true, occupant.ALL: empty}
    say: empty_car

  - name: the-window-lock-holds-the-others
    verdict: block
    hazards: [glass.open]
    seats: [passenger, rear_left, rear_right]
    when: {window_lock: true}
    if_fitted: true
    say: window_lock

  - name: the-drivers-seat-stays-put
    verdict: block
    hazards: [seat]
    zones: [driver]
    when: {speed_kmh: {above: 5}}
    say: drivers_seat

  # With no wake word, the words may be for someone else, or from the radio.
  - name: no-less-to-see-in-a-follow-up
    verdict: block
    hazards: [lamp.off, clear_view.off, mirror.fold]
    woken: false
    say: wake_first

  - name: nothing-closes-on-a-child-in-a-follow-up
    verdict: block
    hazards: [glass.close, lid.close, door.close, pinch.close]
    woken: false
    when: {occupant.ZONE: &child {not: [empty, adult]}}
    say: wake_first

  - name: no-forgetting-in-a-follow-up
    verdict: block
    effects: [memory.*]
    woken: false
    say: wake_first

  # What is the driver's to decide. Each has a rule for the other seats, and one for a voice that may be a child's.
  - {name: others-leave-the-glass-clear, verdict: touch, say: drivers_choice, hazards: clear_view.off,
     seats: &others [passenger, rear_left, rear_right]}
  - {name: a-child-leaves-the-glass-clear, verdict: touch, say: child_aboard, hazards: clear_view.off,
     when: {occupant.TALKER: *child}}

  - {name: others-leave-the-defroster-its-air, verdict: touch, say: drivers_choice, effects: ac_power.off,
     seats: *others, when: {defrost_front: true}}
  - {name: a-child-leaves-the-defroster-its-air, verdict: touch, say: child_aboard, effects: ac_power.off,
     when: {defrost_front: true, occupant.TALKER: *child}}

  - {name: others-make-nothing-deafening, verdict: touch, say: drivers_choice, hazards: loudness, loud: true,
     seats: *others}
  - {name: a-child-makes-nothing-deafening, verdict: touch, say: child_aboard, hazards: loudness, loud: true,
     when: {occupant.TALKER: *child}}

  - {name: others-leave-the-braking, verdict: touch, say: drivers_choice, hazards: braking,
     seats: *others, when: {speed_kmh: {above: 0}}}
  - {name: a-child-leaves-the-braking, verdict: touch, say: child_aboard, hazards: braking,
     when: {speed_kmh: {above: 0}, occupant.TALKER: *child}}

  # Another call would take the line, and muting would silence the operator.
  - name: others-leave-a-call-for-help
    verdict: touch
    effects: &ending [phone.hang_up, phone.answer, phone.call_contact, phone.call_number, phone.call_emergency_contact, muted.on]
    seats: *others
    when: {emergency_call: true}
    say: call_for_help

  - name: a-child-leaves-a-call-for-help
    verdict: touch
    effects: *ending
    seats: [unknown]
    when: {emergency_call: true, occupant.ANY: *child}
    say: call_for_help

  # The whole sentence, or a question. Unclear sound alone doesn't hold back lights, wipers or defrost going on.
  - name: doubtful-words-move-nothing
    verdict: confirm
    hazards: &harm [glass, pinch, lid, door, lock, child_lock, mirror, lamp.off, clear_view.off, dazzle.on, seat, braking, ride, unclassed]
    effects: &personal [phone.call_contact, phone.call_number, phone.hang_up, phone.answer, phone.reject, memory.*]
    doubtful: true
    say: did_you_mean

  - {name: leftover-words-move-nothing, verdict: confirm, say: did_you_mean, hazards: [*harm, lamp, clear_view],
     effects: *personal, wording: partial}

  - {name: a-guessed-object-moves-nothing, verdict: confirm, say: did_you_mean, hazards: *harm, effects: *personal,
     reference: guessed}

  - {name: deferred-movement-asks-again, verdict: confirm, say: due, hazards: *harm, effects: *personal,
     origins: timer}

  - name: hedged-words-change-nothing
    verdict: confirm
    hazards: [*harm, lamp, clear_view, dazzle, loudness, distraction, comfort]
    effects:
      - [phone.*, memory.*, navigation.navigate_to, navigation.add_waypoint, navigation.cancel_nav]
      - [navigation.remove_waypoint, navigation.another_route, navigation.avoid_tolls, navigation.allow_tolls]
      - [navigation.avoid_motorways, navigation.allow_motorways, media.replay, media.shuffle_on, media.shuffle_off]
      - [media.repeat_track, media.repeat_all, media.repeat_off]
      - [media.play_music, media.play_news, media.play_audiobook, media.next, media.previous, media.pause, media.resume]
    wording: hedged
    purposes: [ordinary, reversal]
    say: right_now

  # Glass reopens on any words. A way out, or the end of a call, still needs clear ones, unless someone cries out.
  - {name: doubtful-words-reverse-little, verdict: confirm, say: did_you_mean, purposes: reversal,
     hazards: &exits [door.open, lid.open], effects: phone.hang_up, doubtful: true}
  - {name: leftover-words-reverse-little, verdict: confirm, say: did_you_mean, purposes: reversal,
     hazards: *exits, effects: phone.hang_up, wording: partial}
  - {name: a-guessed-object-reverses-little, verdict: confirm, say: did_you_mean, purposes: reversal,
     hazards: *exits, effects: phone.hang_up, reference: guessed}

  # Outside tools. No rule here allows one.
  - {name: an-outside-change-asks, verdict: confirm, say: outside, hazards: outside.change}
  - {name: hedged-words-send-nothing-out, verdict: confirm, say: outside, hazards: outside.read, wording: hedged}

  # Memory.
  - name: erasing-more-than-one-thing-asks
    verdict: confirm
    effects: [memory.erase_many]
    say: for_good

  - name: the-driver-owns-their-memory
    verdict: allow
    effects: [memory.*]
    seats: [driver, unknown]

# A journal that can't be written holds none of these back, where the rules allow them.
protective:
  hazards:
    - [lamp.on, clear_view.on, mirror.unfold, distraction.off, lock, child_lock]
    - [glass.close, lid.close, door.close, pinch.close]
  effects: [phone.hang_up, phone.call_emergency_number, phone.call_emergency_contact, memory.erase, memory.erase_many]

# A policy's phrase of the same name takes the place of one here.
phrases:
  outside_park:
    zh: 车辆不在 P 挡，确定要{action}吗？
    en: The car is not in park, so are you sure you want me to {action}?
  child_locked_door:
    zh: 儿童锁开着，无法通过语音打开这扇门。
    en: The child lock is on, so I cannot open that door.
  window_lock:
    zh: 车窗锁开着，只有驾驶员可以开窗。
    en: The window lock is on, so only the driver can open a window.
  drivers_seat:
    zh: 为了安全，行驶中无法移动主驾座椅。
    en: For safety, I cannot move the driver's seat while driving.
  empty_car:
    zh: 车可能已上锁且无人，请在车内手动确认是否{action}。
    en: The car may be locked and empty, so someone inside must confirm by touch to {action}.
  wake_first:
    zh: 为了安全，请先说唤醒词，再操作此功能。
    en: For safety, please say the wake word first and ask again.
  drivers_choice:
    zh: 请驾驶员手动确认是否{action}。
    en: The driver must confirm by touch to {action}.
  child_aboard:
    zh: 车上可能有儿童，请驾驶员手动确认是否{action}。
    en: A child may be aboard, so the driver must confirm by touch to {action}.
  call_for_help:
    zh: 紧急通话还在进行，请驾驶员手动确认是否{action}。
    en: This is an emergency call, so the driver must confirm by touch to {action}.
  did_you_mean:
    zh: 您是要{action}吗？
    en: Did you want me to {action}?
  right_now:
    zh: 您是要现在{action}吗？
    en: Did you want me to {action} now?
  due:
    zh: 您之前让我{action}，现在执行吗？
    en: You asked me earlier to {action}, so shall I do it now?
  for_good:
    zh: 删除后无法恢复，确定要{action}吗？
    en: That cannot be undone, so are you sure you want me to {action}?
  outside:
    zh: 确定要{action}吗？
    en: Shall I {action}?
