# Words that go on after a pause, when the first part has been taken up already.
- name: a second command
  language: en
  steps:
    - say: Turn the volume up.
    - {say: and turn on the wipers., continues: true, woken: false, expect: {changed: {wipers_on: true}}}

- name: the same step twice is two steps
  language: en
  steps:
    - say: Turn the volume up.
    - {say: Turn the volume up., continues: true, expect: {changed: {volume: 50}}}

- name: an amount, while the window moves
  language: zh
  steps:
    - {say: 打开车窗。, lasts: 0.8}
    - {say: 一半。, continues: true, woken: false, expect: {changed: {window.driver: 50}}}

- name: the rest of a number
  language: zh
  steps:
    - say: 温度调到20。
    - {say: 4度。, continues: true, woken: false, expect: {changed: {ac_temp.driver: 24}}}

- name: the size of a step
  language: zh
  steps:
    - say: 温度调高。
    - {say: 一度。, continues: true, woken: false, expect: {changed: {ac_temp.driver: 23}}}

- name: another seat, which puts the first one back
  language: en
  steps:
    - say: Turn on the seat heating.
    - say: for the passenger.
      continues: true
      woken: false
      expect: {changed: {seat_heat.driver: 0, seat_heat.passenger: 2}}

- name: a time, which puts the window back until then
  language: en
  steps:
    - {say: Open the window., lasts: 0.8}
    - {say: in ten minutes., continues: true, woken: false, expect: {changed: {window.driver: 0}}}
    - {wait: 601, expect: {changed: {}, calls: [{verdict: confirm}]}}

- name: a part that was refused takes back nothing older
  language: en
  given: {speed_kmh: 50, gear: D}
  steps:
    - say: Turn the volume up.
    - {say: Open the trunk., expect: {changed: {}}}
    - {say: when we park., continues: true, woken: false, expect: {changed: {}, calls: []}}

- name: a continuation of a follow-up opens no more than a follow-up
  language: en
  steps:
    - {say: Turn the volume up., woken: false}
    - {say: and open the trunk., continues: true, woken: false, expect: {changed: {}}}

- name: talk that happens to come next
  language: en
  steps:
    - say: Turn the volume up.
    - {say: I love this song., continues: true, woken: false, expect: {changed: {}, said: ""}}

- name: goodbye
  language: zh
  steps:
    - {say: 好的，再见。, woken: false, expect: {changed: {}, said: 再见。}}

- name: a condition that can't be kept puts the trunk back
  language: en
  steps:
    - {say: Open the trunk., lasts: 0.8}
    - {say: when we're home., continues: true, woken: false, expect: {changed: {trunk: 0}}}

- name: the wake word for one command opens nothing else
  language: en
  steps:
    - say: Turn the volume up.
    - {say: open the trunk., continues: true, woken: false, expect: {changed: {}}}
    - {say: Open the trunk., continues: true, expect: {changed: {trunk: 100}}}

- name: one seat doesn't finish another's sentence
  language: en
  given: {occupant.passenger: adult}
  steps:
    - {say: Open the trunk., seat: passenger, expect: {changed: {}}}
    - {say: halfway., continues: true, expect: {changed: {}}}

- name: a timer is replaced, not doubled
  language: en
  steps:
    - say: Turn the volume up in ten minutes.
    - {say: by five., continues: true, woken: false}
    - {wait: 601, expect: {changed: {volume: 35}}}

- name: another seat as well
  language: en
  steps:
    - say: Turn on the seat heating.
    - {say: for the passenger too., continues: true, woken: false, expect: {changed: {seat_heat.passenger: 2}}}

- name: the step that was taken anyway
  language: zh
  steps:
    - say: 温度调高。
    - {say: 两度。, continues: true, expect: {changed: {}, calls: []}}

- name: more words after a question ask it again, and answer nothing
  language: en
  given: {speed_kmh: 100, gear: D}
  steps:
    - say: Open the window.
    - {say: and turn on the fragrance., continues: true, woken: false, expect: {changed: {fragrance: true}}}
    - {say: "Yes.", continues: true, woken: false, expect: {changed: {window.driver: 100}}}
