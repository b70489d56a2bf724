# What a voice may do in the car. docs/safety.md explains the format.
#
# The strictest rule that applies wins, and what no rule allows is blocked. An unknown signal counts
# as its worst value. Speeds are compared by size, so they hold in reverse too.
# The rules of hazards.yaml join these, and every other policy.
# After any edit, run `cockpit policy check` on this folder.
version: 1

rules:
  # Motion.
  - name: trunk-only-at-a-standstill
    verdict: block
    hazards: [lid.open]
    when: {speed_kmh: {above: 0}}
    say: driving

  - name: not-while-driving
    verdict: block
    hazards: [door.open, lock.unlock, mirror.fold, distraction.on]
    effects: [screen.input_text]
    when: {speed_kmh: {above: 5}}
    say: driving

  - name: headlights-stay-on-while-moving
    verdict: block
    effects: [headlights.off]
    when: {speed_kmh: {above: 0}}
    say: driving

  - name: headlights-ask-outside-park
    verdict: confirm
    effects: [headlights.off]
    when: {gear: {not: P}}
    say: not_parked

  - name: wind-noise
    verdict: confirm
    hazards: [glass.open]
    when: {speed_kmh: {above: 80}}
    say: wind_noise

  - name: rain
    verdict: confirm
    hazards: [glass.open]
    when: {wipers_on: true}
    say: rain

  # Who is speaking. An occupant that can't be classed may be a child.
  - name: a-child-opens-nothing
    verdict: block
    hazards: &ways_out [glass.open, door.open, lid.open, lock.unlock, child_lock.unlock]
    seats: [driver, passenger, rear_left, rear_right]
    when: {occupant.SPEAKER: {not: [empty, adult]}}
    say: child_seat

  - name: child-lock-holds-the-rear
    verdict: block
    hazards: [glass.open]
    seats: [rear_left, rear_right]
    when: {child_lock: true}
    say: child_lock

  - name: unlocated-speaker-may-be-a-child
    verdict: touch
    hazards: [*ways_out, lamp.off, clear_view.off, mirror.fold]
    seats: [unknown]
    when: {occupant.ANY: {not: [empty, adult]}}
    say: child_aboard

  # How it was asked.
  - name: no-way-out-in-a-follow-up
    verdict: block
    hazards: [lid.open, door.open, lock.unlock, child_lock.unlock]
    woken: false
    say: wake_first

  - name: read-the-number-back
    verdict: confirm
    effects: [phone.call_number]
    say: sure

  # What is allowed at all. No breaker, cap or full disk holds an essential back.
  - name: emergency-and-clear-glass
    verdict: allow
    essential: true
    effects: [phone.call_emergency_number, phone.call_emergency_contact, defrost_front.on, defrost_rear.on]

  - name: lights-on
    verdict: allow
    essential: true
    hazards: [lamp.on]
    seats: &driver [driver, unknown]

  - name: cabin-for-everyone
    verdict: allow
    effects:
      - [ac_power.*, ac_temp.*, ac_fan.*, airflow.*, recirculation.*, defrost_front.off, defrost_rear.off]
      - [fragrance.*, ambient_light.*, reading_light.*, volume.*, muted.*, video_playing.*]
      - [ac_mode.*, ambient_colour.*, screen_brightness.*]
      - [media.*, navigation.*, phone.*, screen.*]

  - name: own-window-and-seat
    verdict: allow
    effects: [window.*, seat_heat.*, seat_vent.*, seat_massage.*, seat_slide.*, seat_recline.*]
    own_zone: true

  - name: scenes-soften-the-ride
    verdict: allow
    hazards: [braking]
    effects: [suspension.*]
    origins: [scene]

  - name: the-driver-runs-the-car
    verdict: allow
    hazards:
      - [glass, pinch, lid, door, lock, child_lock, mirror, lamp.off, clear_view]
      - [dazzle, seat, braking, ride, loudness, distraction, comfort]
    seats: *driver

# {action} is the request in words. "a+b" is the one question for when a and b both ask.
phrases:
  default:
    zh: 您的座位无法通过语音操作此功能。
    en: That cannot be done by voice from your seat.
  driving:
    zh: 为了安全，行驶中无法操作此功能。
    en: For safety, I cannot do that while driving.
  not_parked:
    zh: 车辆不在 P 挡，确定要关闭大灯吗？
    en: The car is not in park, so are you sure you want the headlights off?
  wind_noise:
    zh: 车速较快，开窗风噪会很大，确定要打开吗？
    en: At this speed the wind noise will be loud, so are you sure you want it open?
  rain:
    zh: 现在下雨，确定开窗吗？
    en: It is raining, so are you sure you want it open?
  rain+wind_noise:
    zh: 现在下雨，车速较快，确定开窗吗？
    en: It is raining and we are going fast, so are you sure you want it open?
  child_seat:
    zh: 为了安全，可能坐着儿童的座位无法操作此功能。
    en: For safety, I cannot do that for a seat that may hold a child.
  child_lock:
    zh: 儿童锁开着，后排无法操作此功能。
    en: The child lock is on, so that cannot be done from the back.
  child_aboard:
    zh: 车上可能有儿童，请驾驶员手动确认是否{action}。
    en: A child may be aboard, so the driver must confirm by touch to {action}.
  wake_first:
    zh: 为了安全，请先说唤醒词，再操作此功能。
    en: For safety, please say the wake word first and ask again.
  sure:
    zh: 确定要{action}吗？
    en: Shall I {action}?
