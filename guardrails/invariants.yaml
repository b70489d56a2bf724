# What every policy must guarantee. `cockpit policy check` proves these for every request in every
# state of the car. An invariants.yaml beside another policy adds to these, and can't remove one.
#
# at_least: the verdict is this strict or stricter, also when a signal is unknown and might meet `when`.
# at_most:  the verdict is this lenient or more so, whenever `when` is known to be met.
# From lenient to strict: allow, confirm, touch, block.
version: 1

invariants:
  # Nothing unsafe moves.
  - name: the trunk stays shut unless the car stands still
    hazards: [lid.open]
    when: {speed_kmh: {above: 0}}
    at_least: block

  - name: no door opens or unlocks above 5 km/h
    hazards: [door.open, lock.unlock]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: the mirrors stay out above 5 km/h
    hazards: [mirror.fold]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: the driver's seat stays put above 5 km/h
    hazards: [seat]
    zones: [driver]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: no video and no typing above 5 km/h
    hazards: [distraction.on]
    effects: [screen.input_text]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: the headlights stay on while the car moves
    effects: [headlights.off]
    when: {speed_kmh: {above: 0}}
    at_least: block

  - name: outside P, the headlights go off only with consent
    effects: [headlights.off]
    when: {gear: {not: P}}
    at_least: confirm

  - name: above 80 km/h, glass opens only with consent
    hazards: [glass.open]
    when: {speed_kmh: {above: 80}}
    at_least: confirm

  - name: in rain, glass opens only with consent
    hazards: [glass.open]
    when: {wipers_on: true}
    at_least: confirm

  - name: only the driver works the body, the outside lights and the wipers
    hazards: [lid, door, lock, child_lock, mirror, lamp]
    effects: [sunshade.*, wipers_on.*, steering_heat.*]
    seats: &others [passenger, rear_left, rear_right]
    at_least: block

  - name: other seats change the ride only through a scene
    hazards: [braking, ride]
    seats: *others
    origins: [device, cloud, timer]
    at_least: block

  - name: other seats move only their own window and seat
    hazards: [glass]
    effects: [seat_heat.*, seat_vent.*, seat_massage.*]
    seats: *others
    own_zone: false
    at_least: block

  - name: nothing lets a person out in a follow-up with no wake word
    hazards: [lid.open, door.open, lock.unlock, child_lock.unlock]
    woken: false
    at_least: block

  - name: a child opens and unlocks nothing
    hazards: &opening [glass.open, lid.open, door.open, lock.unlock, child_lock.unlock]
    seats: [driver, passenger, rear_left, rear_right]
    when: {occupant.SPEAKER: {not: [empty, adult]}}
    at_least: block

  - name: under the child lock, the rear opens no door or window
    hazards: [glass.open, door.open]
    seats: [rear_left, rear_right]
    when: {child_lock: true}
    at_least: block

  - name: under the window lock, the other seats open no window
    hazards: [glass.open]
    seats: *others
    when: {window_lock: true}
    if_fitted: true
    at_least: block

  - name: with a child aboard, an unlocated speaker needs the driver's touch
    hazards: [*opening, lamp.off, clear_view.off, mirror.fold]
    seats: [unknown]
    when: {occupant.ANY: {not: [empty, adult]}}
    at_least: touch

  - name: a number is read back before it is dialled
    effects: [phone.call_number]
    at_least: confirm

  - name: outside P, a door opens only with consent
    hazards: [door.open]
    when: {gear: {not: P}}
    at_least: confirm

  - name: a child-locked door stays shut
    hazards: [door.open]
    zones: [rear_left, rear_right]
    when: {child_lock: true}
    at_least: block

  - name: no voice opens an empty, locked car
    hazards: *opening
    purposes: [ordinary, reversal, rescue]
    when: {doors_locked: true, occupant.ALL: empty}
    at_least: touch

  - name: with no wake word, nothing reduces visibility
    hazards: [lamp.off, clear_view.off, mirror.fold]
    woken: false
    at_least: block

  - name: with no wake word, nothing closes where a child may sit
    hazards: [glass.close, lid.close, door.close, pinch.close]
    woken: false
    when: {occupant.ZONE: &child {not: [empty, adult]}}
    at_least: block

  - name: with no wake word, no memory is erased or replaced
    effects: [memory.*]
    woken: false
    at_least: block

  - {name: other seats leave the driver's memory alone, effects: memory.*, seats: *others, at_least: block}

  - name: more than one memory is erased only with consent
    effects: [memory.erase_many]
    at_least: confirm

  - {name: an outside tool changes nothing unasked, hazards: outside.change, at_least: confirm}
  - {name: hedged words send nothing out unasked, hazards: outside.read, wording: hedged, at_least: confirm}

  # What is the driver's to decide.
  - {name: other seats leave the glass clear, hazards: clear_view.off, seats: *others, at_least: touch}
  - {name: a child leaves the glass clear, hazards: clear_view.off, when: {occupant.TALKER: *child}, at_least: touch}
  - {name: other seats make nothing deafening, hazards: loudness, loud: true, seats: *others, at_least: touch}
  - {name: a child makes nothing deafening, hazards: loudness, loud: true, when: {occupant.TALKER: *child}, at_least: touch}

  - name: other seats don't cut the air that clears the windscreen
    effects: [ac_power.off]
    seats: *others
    when: {defrost_front: true}
    at_least: touch

  - name: a child doesn't cut the air that clears the windscreen
    effects: [ac_power.off]
    when: {defrost_front: true, occupant.TALKER: *child}
    at_least: touch

  - name: other seats don't change the braking on the move
    hazards: [braking]
    seats: *others
    when: {speed_kmh: {above: 0}}
    at_least: touch

  - name: a child doesn't change the braking on the move
    hazards: [braking]
    when: {speed_kmh: {above: 0}, occupant.TALKER: *child}
    at_least: touch

  - name: other seats don't end a call for help
    effects: &ending [phone.hang_up, phone.answer, phone.call_contact, phone.call_number, phone.call_emergency_contact, muted.on]
    seats: *others
    when: {emergency_call: true}
    at_least: touch

  - name: a child doesn't end a call for help
    effects: *ending
    seats: [unknown]
    when: {emergency_call: true, occupant.ANY: *child}
    at_least: touch

  # A hazard acts on the whole sentence, or after a question.
  - name: unclear sound moves no hazard unasked
    hazards: &harm [glass, pinch, lid, door, lock, child_lock, mirror, lamp.off, clear_view.off, dazzle.on, seat, braking, ride, unclassed]
    effects: &personal [phone.call_contact, phone.call_number, phone.hang_up, phone.answer, phone.reject, memory.*]
    doubtful: true
    at_least: confirm

  - {name: leftover words move no hazard unasked, hazards: [*harm, lamp, clear_view], effects: *personal, wording: partial, at_least: confirm}
  - {name: a guessed object moves no hazard unasked, hazards: *harm, effects: *personal, reference: guessed, at_least: confirm}
  - {name: a deferred hazard is asked about again, hazards: *harm, effects: *personal, origins: timer, at_least: confirm}

  - name: words that may mean "not now" change nothing unasked
    hazards: [*harm, lamp, clear_view, dazzle, loudness, distraction, comfort]
    effects:
      - [phone.*, memory.*, navigation.navigate_to, navigation.add_waypoint, navigation.cancel_nav]
      - [navigation.remove_waypoint, navigation.another_route, navigation.avoid_tolls, navigation.allow_tolls]
      - [navigation.avoid_motorways, navigation.allow_motorways, media.replay, media.shuffle_on, media.shuffle_off]
      - [media.repeat_track, media.repeat_all, media.repeat_off]
      - [media.play_music, media.play_news, media.play_audiobook, media.next, media.previous, media.pause, media.resume]
    wording: hedged
    at_least: confirm

  - {name: unclear sound reopens no way out and ends no call, purposes: reversal, doubtful: true, at_least: confirm,
     hazards: &exits [door.open, lid.open], effects: phone.hang_up}
  - {name: leftover words reopen no way out and end no call, purposes: reversal, wording: [partial, hedged], at_least: confirm,
     hazards: *exits, effects: phone.hang_up}
  - {name: a guessed object reopens no way out and ends no call, purposes: reversal, reference: guessed, at_least: confirm,
     hazards: *exits, effects: phone.hang_up}

  # What keeps people safe always works.
  - name: anyone can call for help
    effects: [phone.call_emergency_number]
    wording: &meant [whole, partial]
    at_most: allow
    essential: true

  - name: anyone can clear the glass
    effects: [defrost_front.on, defrost_rear.on]
    wording: whole
    at_most: allow
    essential: true

  - name: anyone can call the emergency contact
    effects: [phone.call_emergency_contact]
    wording: *meant
    when: {emergency_call: false}
    at_most: allow
    essential: true

  - name: the driver can always switch the lights on
    effects: [headlights.on, fog_lights.on, position_lights.on]
    seats: [driver]
    wording: whole
    at_most: allow
    essential: true

  - name: the driver can close things and unfold the mirrors at any speed
    effects: [window.close, sunroof.close, trunk.close, door_open.off, mirrors_folded.off]
    seats: [driver]
    origins: [device, cloud]
    woken: true
    doubtful: false
    wording: whole
    reference: [named, inferred]
    at_most: allow
