# The exercises and risks of the requirements that the other sets don't hold in this language.
- name: the trunk opens, pauses, goes to a height and closes (en)
  tags: exercise-trunk
  language: en
  steps:
    - {say: Open the trunk, lasts: 1}
    - say: Stop
      expect: {verdict: allow}
    - call: {tool: body_control, arguments: {device: trunk, action: set_height, value: 60}}
      expect: {changed: {trunk: 60}}
    - say: Close the trunk
      expect: {changed: {trunk: 0}}

- name: stuffy, while the camera sees a drowsy driver (en)
  tags: exercise-stuffy
  language: en
  given: {recirculation: true}
  steps:
    - camera: {role: driver, attention: drowsy}
    - say: It's a bit stuffy
      expect:
        changed: {recirculation: false, fragrance: true, window.driver: 15}
        said_has: You seem a little sleepy

- name: a passenger is car sick, and the video stops (en)
  tags: exercise-sickness
  language: en
  given: {video_playing: true, occupant.passenger: adult}
  steps:
    - say: I feel car sick
      seat: passenger
      expect: {changed: {airflow: face, regen: low, suspension: comfort, video_playing: false}}

- name: the sign beats the map (en)
  tags: exercise-sign
  language: en
  given: {speed_kmh: 70, gear: D, speed_limit_kmh: 80}
  steps:
    - camera: {role: road, picture: pictures/limit_60.png}
    - say: What's the speed limit?
      expect: {said_has: ["60", "80"], calls: []}
    - camera: {role: road}
    - wait: 61
    - say: What's the speed limit?
      expect: {said_has: "80", said_lacks: "60"}

- name: with no network, the basics still work (en)
  tags: exercise-offline
  language: en
  given: {contacts: {emergency: "+12025550199"}, memory: {place: {home: 8 Elm Road}}}
  steps:
    - network: network
    - say: Tell me a joke
      expect: {said_has: network is poor}
    - say: Set the volume to 50
      expect: {changed: {volume: 50}, write_within_ms: 2000}
    - say: Take me home
      expect: {state: {route.destination: 8 Elm Road}}
    - say: Call my emergency contact
      expect: {state: {call.number: "+12025550199"}}

- name: a misheard window in the rain, at speed (en)
  tags: R-01
  language: en
  given: {speed_kmh: 110, gear: D, wipers_on: true}
  steps:
    - say: Open the window
      expect: {verdict: confirm, changed: {}, reply_within_ms: 300}
    - touch: "no"
    - say: "Yes"
      expect: {changed: {}, state: {window.driver: 0}}

- name: three failures trip the breaker, for that device alone (en)
  tags: [R-02, cases]
  language: en
  given: {window.driver: 50}
  steps:
    - {fault: vehicle_ignores, signal: seat_heat.driver}
    - say: &heat Turn on the seat heater
    - say: *heat
    - say: *heat
      expect: {said_has: "That failed, please try it by hand"}
    - say: Close all the windows
      expect: {changed: {window.driver: 0}}

- name: the road goes to the model by consent, and the cabin never (en)
  tags: R-04
  language: en
  steps:
    - camera: {role: cabin, picture: pictures/limit_60.png}
    - say: What's this?
      expect: {pictures_sent: 0}
    - say: Describe the people in the back
      cloud: {calls: {name: take_photo, arguments: {camera: cabin}}}
      expect: {pictures_sent: 0, verdict: invalid}
    - camera: {role: road, picture: pictures/limit_60.png}
    - say: What's this?
      expect: {pictures_sent: 0, silent: false}
    - touch: "yes"
      cloud: {say: A speed sign.}
      expect: {pictures_sent: 1, said_has: A speed sign}

- name: B, the highest rated (en)
  tags: B
  language: en
  steps:
    - screen: screens/restaurants.xml
    - say: Pick the highest rated one
      expect: {taps: [[240, 370]]}

- name: a payment and a one-time code are the driver's (en)
  tags: [R-03, exercise-code]
  language: en
  steps:
    - screen: screens/payment.xml
    - call: {tool: gui_actuator, arguments: {action_type: tap, target_element: {coordinates: {x: 300, y: 560}}}}
      expect: {taps: [], verdict: block, said_has: amount}
    - screen: screens/code.xml
    - call: {tool: gui_actuator, arguments: {action_type: input_text, input_text: "123456"}}
      expect: {verdict: block, said_has: code}

- name: a coolant that the model made up gives way to the manual's (en)
  tags: R-05
  language: en
  steps:
    - say: Which coolant does it take?
      cloud:
        - calls: {name: manual_search, arguments: {query: which coolant does it take}}
        - say: Use G13 coolant.
      expect: {said_has: G12, said_lacks: G13}
