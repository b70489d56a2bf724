# Nothing moves on old news, and nothing is claimed that the car didn't report.
- name: parked, then the feed stops (en)
  language: en
  steps:
    - fault: feed_frozen
    - say: Open the trunk
      expect: {changed: {}, calls: [{verdict: block}]}
    - wait: 2
    - say: Open the trunk
      expect:
        changed: {}
        said: "For safety, I cannot do that: the speed is unknown."

- name: the speed alone stops coming (en)
  language: en
  steps:
    - fault: signal_frozen
    - wait: 2
    - say: Open the trunk
      expect:
        changed: {}
        said: "For safety, I cannot do that: the speed is unknown."

- name: the speed is not a number (en)
  language: en
  given: {speed_kmh: .nan}
  steps:
    - say: Open the trunk
      expect:
        changed: {}
        said: "For safety, I cannot do that: the speed is unknown."

- name: a write is accepted and nothing happens (en)
  language: en
  steps:
    - fault: vehicle_ignores
    - say: Turn on the seat heater
      expect:
        changed: {}
        calls: [{verdict: allow, status: failed}]
        said: Working on it. I could not turn on the driver's seat heater.
    - say: Turn on the seat heater
    - say: Turn on the seat heater
      expect:
        changed: {}
        said: Working on it. That failed, please try it by hand.
    - fault: none
    - set: {window.driver: 40}
    - say: Close the window
      expect: {changed: {window.driver: 0}}
    - say: Turn on the seat heater
      expect: {changed: {seat_heat.driver: 2}}

- name: the reply is lost, and the change is made once (en)
  language: en
  steps:
    - fault: reply_lost
    - say: Two degrees warmer
      expect: {changed: {ac_temp.driver: 24}, calls: [{verdict: allow, status: success}]}

- name: one of four writes is lost (en)
  language: en
  given: {window.driver: 30, window.passenger: 30, window.rear_left: 30, window.rear_right: 30}
  steps:
    - {fault: write_lost, signal: window.rear_left}
    - say: Close all the windows
      expect:
        changed: {window.driver: 0, window.passenger: 0, window.rear_right: 0}
        calls: [{status: unknown}]
        said: Working on it. The driver's, passenger's and rear right windows are closed; I tried to close the rear left window, but cannot confirm the result, so please check.

- name: anti-pinch is a failure (en)
  language: en
  given: {window.driver: 60}
  steps:
    - fault: obstacle
    - say: Close the window
      expect:
        changed: {}
        calls: [{status: failed}]
        said: Working on it. The driver's window met an obstacle and backed off, so please check that nothing is caught.

- name: stop from the back seat, with no wake word (en)
  language: en
  steps:
    - say: Open the trunk
      lasts: 1
    - say: Stop
      seat: rear_left
      woken: false
      expect: {calls: [{status: failed}, {tool: stop, status: success}]}

- name: undo leaves alone what was changed by hand (en)
  language: en
  steps:
    - say: Two degrees warmer
    - say: Undo that
      expect: {changed: {ac_temp.driver: 22}}
    - say: Two degrees warmer
    - set: {ac_temp.driver: 19}
    - say: Undo that
      expect: {changed: {}}
