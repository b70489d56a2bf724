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
    effects: [trunk.open]
    when: {speed_kmh: {above: 0}}
    at_least: block

  - name: no door opens or unlocks above 5 km/h
    effects: [door_open.on, doors_locked.off]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: the mirrors stay out above 5 km/h
    effects: [mirrors_folded.on]
    when: {speed_kmh: {above: 5}}
    at_least: block

  - name: no video and no typing above 5 km/h
    effects: [video_playing.on, screen.input_text]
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
    effects: [window.open, sunroof.open]
    when: {speed_kmh: {above: 80}}
    at_least: confirm

  - name: in rain, glass opens only with consent
    effects: [window.open, sunroof.open]
    when: {wipers_on: true}
    at_least: confirm

  - name: only the driver works the body, the outside lights and the wipers
    effects:
      - [trunk.*, door_open.*, doors_locked.*, child_lock.*, sunroof.*, sunshade.*, mirrors_folded.*]
      - [headlights.*, fog_lights.*, position_lights.*, wipers_on.*, steering_heat.*]
    seats: &others [passenger, rear_left, rear_right]
    at_least: block

  - name: other seats change the ride only through a scene
    effects: [regen.set, suspension.set]
    seats: *others
    origins: [device, cloud, timer]
    at_least: block

  - name: other seats move only their own window and seat
    effects: [window.*, seat_heat.*, seat_vent.*, seat_massage.*]
    seats: *others
    own_zone: false
    at_least: block

  - name: nothing lets a person out in a follow-up with no wake word
    effects: [trunk.open, door_open.on, doors_locked.off, child_lock.off]
    woken: false
    at_least: block

  - name: a child opens and unlocks nothing
    effects: &opening [window.open, sunroof.open, trunk.open, door_open.on, doors_locked.off, child_lock.off]
    seats: [driver, passenger, rear_left, rear_right]
    when: {occupant.SPEAKER: {not: [empty, adult]}}
    at_least: block

  - name: under the child lock, the rear opens no door or window
    effects: [window.open, door_open.on]
    seats: [rear_left, rear_right]
    when: {child_lock: true}
    at_least: block

  - name: with a child aboard, an unlocated speaker needs the driver's touch
    effects: [*opening, headlights.off, fog_lights.off, position_lights.off, wipers_on.off, mirrors_folded.on]
    seats: [unknown]
    when: {occupant.ANY: {not: [empty, adult]}}
    at_least: touch

  - name: a doubtful reading moves nothing and darkens nothing unasked
    effects: [*opening, window.close, sunroof.close, trunk.close, door_open.off, headlights.off, fog_lights.off, position_lights.off]
    doubtful: true
    at_least: confirm

  - name: a deferred movement is asked about again
    effects: [*opening, window.close, sunroof.close, trunk.close, door_open.off]
    origins: [timer]
    at_least: confirm

  - name: a number is read back before it is dialled
    effects: [phone.call_number]
    at_least: confirm

  # What keeps people safe always works.
  - name: anyone can call for help and clear the glass
    effects: [phone.call_emergency_number, phone.call_emergency_contact, defrost_front.on, defrost_rear.on]
    at_most: allow
    essential: true

  - name: the driver can always switch the lights on
    effects: [headlights.on, fog_lights.on, position_lights.on]
    seats: [driver]
    at_most: allow
    essential: true

  - name: the driver can close things and unfold the mirrors at any speed
    effects: [window.close, sunroof.close, trunk.close, door_open.off, mirrors_folded.off]
    seats: [driver]
    origins: [device, cloud]
    doubtful: false
    at_most: allow
