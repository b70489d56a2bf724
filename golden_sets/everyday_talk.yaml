# Talking as people do. The expected results are model-labelled.
- name: a correction puts the last change back
  language: en
  given: {occupant.passenger: adult}
  steps:
    - {say: Turn on the seat heater}
    - {say: "Not mine, the passenger's", expect: {changed: {seat_heat.driver: 0, seat_heat.passenger: 2}}}
    - {say: Set the fan to 5}
    - {say: No I said 3, expect: {changed: {ac_fan.driver: 3}}}
    - {say: 打开后排车窗}
    - {say: 只要右边的, expect: {changed: {window.rear_left: 0}}}
    - {say: 导航到人民公园}
    - {say: 不对，是世纪公园, expect: {state: {route.destination: 世纪公园}}}
    - {say: Turn it up}
    - {say: Just a bit more, expect: {changed: {volume: 50}}}

- name: people stand for their seats
  language: en
  given: {occupant.passenger: adult, occupant.rear_right: child}
  steps:
    - {say: My husband is really cold, expect: {changed: {ac_temp.passenger: 24}}}
    - {say: Turn on my seat ventilation, seat: passenger}
    - {say: Me too, expect: {changed: {seat_vent.driver: 2}}}
    - {say: 给孩子那边窗户开条缝, expect: {changed: {window.rear_right: 10}}}

- name: a reason doesn't stop a command, and a condition does
  language: en
  given: {window.driver: 100, sunroof: 100}
  steps:
    - {say: "Shut the window, my hair's going everywhere", expect: {changed: {window.driver: 0}}}
    - {say: "Shut the sunroof provided the forecast holds", expect: {changed: {}}}
    - {say: 快把天窗关上灰都进来了, expect: {changed: {sunroof: 0}}}

- name: a guess acts for comfort, and asks before a hazard
  language: en
  steps:
    - {say: I'm frozen to the bone over here, expect: {changed: {ac_temp.driver: 24}}}
    - {say: It was bitterly cold at the match last week, expect: {changed: {}}}
    - {say: Could you unlatch the tailgate, expect: {changed: {}, verdict: confirm}}
    - {say: "Yes", expect: {changed: {trunk: 100}}}

- name: a yes may have more attached, but a changed request is no yes
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - {say: Open the window, expect: {verdict: confirm}}
    - {say: "Yes, but only halfway", expect: {changed: {}, verdict: confirm}}
    - {say: Say that again, expect: {said_has: wind noise}}
    - {say: "Yes, and turn on the fragrance", expect: {changed: {window.driver: 50, fragrance: true}}}

- name: one timer among several
  language: en
  steps:
    - {say: Turn on the fragrance in an hour and a half, expect: {said_has: 1 hour 30 minutes}}
    - {say: Turn off the AC in 15 minutes}
    - {say: Make that 20, expect: {said_has: 20 minutes}}
    - {say: Turn on the massage in 2 minutes and 30 seconds, expect: {said_has: 2 minutes 30 seconds}}
    - {say: Cancel the 90 minute timer, expect: {said_has: fragrance, said_lacks: massage}}
    - {wait: 1100, expect: {changed: {seat_massage.driver: 2}}}
    - {wait: 5000, expect: {changed: {ac_power: false}}}
    - {say: Turn on the AC at half past six pm, expect: {changed: {}, said_has: "at 6:30 PM"}}
    - {say: Cancel that, expect: {said_has: no longer}}
    - {say: 晚上十点打开香氛, expect: {changed: {}, said_has: 下午 10 点}}

- name: a route, from the search to the next turn
  language: en
  steps:
    - {say: Take me to the station avoiding tolls, expect: {said_has: [the station;, avoid tolls]}}
    - {say: Find me a bakery near here please, expect: {calls: [{arguments: {action: navigate_to, poi_category: bakery}}]}}
    - {say: Add that as a stop, expect: {calls: [], said: "Where to?"}}
    - {say: The second one, expect: {said: I've added a stop at bakery 2.}}
    - {say: How much further, expect: {said: It is 16 kilometres to the station.}}
    - {say: 前面怎么走, expect: {said: 前方 500 米右转。}}
    - {say: Remove the stop, expect: {said_has: bakery 2}}

- name: a choice among contacts, and a redial
  language: en
  given: {contacts: {Ann Reed: "+12025550111", Ann Shaw: "+12025550112"}}
  steps:
    - {say: Redial, expect: {calls: []}}
    - {say: Call Ann, expect: {said: "I found Ann Reed and Ann Shaw; which one?"}}
    - {say: Shaw, expect: {state: {call.number: "+12025550112"}}}
    - {say: Hang up}
    - {say: Call her back, expect: {state: {call.number: "+12025550112"}}}
    - {say: Hang up}
    - set: {driver_id: guest}
    - {say: Redial, expect: {calls: []}}

- name: music, and talk that only sounds like it
  language: en
  steps:
    - {say: Play some blues and turn it up, expect: {changed: {volume: 40}, state: {media.title: blues}}}
    - {say: Play that again, expect: {calls: [{arguments: {intent: replay}}]}}
    - {say: Put it on repeat, expect: {said: This track is on repeat.}}
    - {say: Play properly with your cousin, woken: false, expect: {calls: [], silent: true}}
    - {say: Put Radio 3 on, expect: {changed: {}, state: {media.title: Radio 3}}}
    - {say: Halve the volume, expect: {changed: {volume: 20}}}

- name: what the car lacks is declined by name
  language: en
  steps:
    - {say: Text Ann that I'm stuck in traffic, expect: {calls: [], said_has: messages}}
    - {say: 明天会不会下雨, expect: {said_has: 天气}}
    - {say: Turn the fog lights up, expect: {said: "Sorry, I can only switch the fog lights on or off."}}
    - {say: Thanks, expect: {said: You're welcome.}}

- name: a yes to the opposite is no yes (en)
  language: en
  steps:
    - {say: "open the trunk, flurble wurble", expect: {changed: {}, said_has: open the trunk?}}
    - {say: "okay, close it", expect: {changed: {}}}

- name: a reason's device is the command's (zh)
  language: zh
  steps:
    - {say: 方向盘跟冰棍似的，加热一下, expect: {changed: {steering_heat: true}}}

- name: an unknown verb borrows no action from the last turn (zh)
  language: zh
  steps:
    - say: 打开前挡风除雾
    - {say: 后面那块玻璃也除一下, expect: {state: {window.rear_left: 0, window.rear_right: 0}}}

- name: a complaint about another car switches nothing (zh)
  language: zh
  given: {high_beam: true, headlights: true}
  steps:
    - say: 打开远光
    - {say: 这人开着远光灯也不知道关, expect: {changed: {}}}

- name: what the car lacks is not taken for the last device (en)
  language: en
  steps:
    - say: set the charge limit to 90
    - {say: Start charging now, expect: {changed: {}, said_has: cannot start}}

- name: amounts and seats in other words (en)
  language: en
  steps:
    - {say: Put my window at a quarter open, expect: {changed: {window.driver: 25}}}
    - {say: Wind my window right down, expect: {changed: {window.driver: 100}}}
    - {say: Turn on the reading light behind me, expect: {changed: {reading_light.rear_left: true}}}
    - {say: Warm up both front seats, expect: {changed: {seat_heat.driver: 2, seat_heat.passenger: 2}}}

- name: a second command is never dropped as a reason (zh)
  language: zh
  given: {ac_power: true}
  steps:
    - {say: 打开雾灯，然后导航去火车站, expect: {changed: {fog_lights: true}, said_has: 火车站}}
    - {say: 来点爵士乐，音量二十, expect: {changed: {volume: 20}, said_has: 爵士}}
    - {say: 遮阳帘和天窗都打开, expect: {changed: {sunshade: 100, sunroof: 100}}}
    - {say: 空调关了，打开阅读灯, expect: {changed: {ac_power: false, reading_light.driver: true}}}

- name: a story moves no hazard, though its clauses could be reasons (zh)
  language: zh
  steps:
    - {say: 打开后备箱，里面全是气球，她当场就笑了, expect: {changed: {}}}
    - {say: 打开右后门，不不不，那边有人, expect: {changed: {}}}

- name: a name ends where its errand begins (zh)
  language: zh
  steps:
    - {say: 去市民中心办个证, expect: {said: 已开始导航到市民中心。}}
    - {say: 这首听烦了，换一个, expect: {said_lacks: 听烦}}

- name: the reason says whose seat and which device (en)
  language: en
  steps:
    - {say: "Gran's behind me, put her heated seat on", expect: {changed: {seat_heat.rear_left: 2}}}
    - {say: "I can't hear the directions, make them louder", expect: {state: {volume: 30}}}
    - {say: Recline the passenger seat, expect: {changed: {seat_recline.passenger: 60}}}
    - {say: Make it as cold as it'll go, expect: {state: {ac_temp.driver: 16}}}
    - {say: Turn my fan up a couple of notches, expect: {changed: {ac_fan.driver: 4}}}

- name: a certain guess needs no wake word, and a remark gets nothing (en)
  language: en
  steps:
    - say: Navigate to the airport
    - {say: and keep me off the motorway, woken: false, expect: {said_has: motorways}}
    - {say: i need a wee, woken: false, expect: {calls: []}}
    - {say: "How to work the little reading lights?", expect: {changed: {}}}

- name: another seat's timer is not denied (en)
  language: en
  given: {occupant.passenger: adult}
  steps:
    - say: Turn on the fog lights in 10 minutes
    - {say: Cancel the timer, seat: passenger, expect: {said_has: another seat}}
