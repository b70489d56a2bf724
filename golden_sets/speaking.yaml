# Turn-taking, through the real segmenter, state table and player. A number in brackets is a pause in seconds.
- name: only what follows the wake word is heard (en)
  steps:
    - {speak: Open the trunk, expect: {heard: "", changed: {}, silent: true}}
    - {speak: "Hey Jarvis, I'm a bit cold", expect: {changed: {ac_temp.driver: 24}}}

- name: the wake word alone waits for a command, and not for long (en)
  steps:
    - {speak: "Hey Jarvis [2] turn the volume up", expect: {changed: {volume: 40}}}
    - wait: 10
    - {speak: "Hey Jarvis [8] turn the volume up", expect: {changed: {}, silent: true}}

- name: the wake phrase wakes, with or without a pause (zh)
  steps:
    - {speak: 打开后备箱, expect: {heard: "", changed: {}}}
    - {speak: 你好贾维斯有点冷, expect: {heard: 有点冷, changed: {ac_temp.driver: 24}}}
    - wait: 10
    - {speak: "你好贾维斯[1.5]声音大一点", expect: {changed: {volume: 40}}}

- name: a finished command is answered sooner than the usual silence (en)
  steps:
    - {speak: "Hey Jarvis, turn the volume up", lasts: 0.6, expect: {changed: {volume: 40}}}

- name: a hesitation is waited out (en)
  steps:
    - speak: "Hey Jarvis, set the temperature to [1] 25 degrees"
      expect: {changed: {ac_temp.driver: 25}, said: "I've set the driver's temperature to 25 degrees."}

- name: a hesitation is waited out (zh)
  steps:
    - {speak: "你好贾维斯把温度调到[1]二十五度", expect: {heard: 把温度调到二十五度, changed: {ac_temp.driver: 25}}}

- name: a second thought is heard before a way out opens (en)
  steps:
    - {speak: "Hey Jarvis, open the trunk [0.55] in ten minutes", expect: {changed: {}, said_has: 10 minutes}}

- name: a follow-up needs no wake word, for eight seconds (en)
  steps:
    - speak: "Hey Jarvis, I'm a bit cold"
    - wait: 5
    - {speak: Turn the volume up, expect: {changed: {volume: 40}}}
    - wait: 9
    - {speak: Turn the volume up, expect: {heard: "", changed: {}}}

- name: a follow-up opens no trunk, and talk in one gets no reply (en)
  steps:
    - speak: "Hey Jarvis, I'm a bit cold"
    - {speak: "[2] What shall we have for dinner", expect: {silent: true}}
    - {speak: Open the trunk, expect: {changed: {}, said_has: wake word}}

- name: goodbye ends the follow-ups (zh)
  steps:
    - speak: 你好贾维斯有点冷
    - {speak: "[2]再见", expect: {said: 再见。}}
    - {speak: "[2]声音大一点", expect: {changed: {}, silent: true}}

- name: a request over a reply cuts it off, and is carried out (en)
  steps:
    - {speak: "Hey Jarvis, what can you do", lasts: 1.5, expect: {said_has: I can work}}
    - {speak: Turn the volume up, expect: {interrupted: true, changed: {volume: 40}}}

- name: a murmur only pauses a reply (en)
  steps:
    - {speak: "Hey Jarvis, what can you do", lasts: 1.5}
    - {speak: Uh-huh, expect: {interrupted: false, silent: true}}

- name: a yes over the question is not consent, and one after it is (en)
  given: {speed_kmh: 100, gear: D}
  steps:
    - {speak: "Hey Jarvis, open the window", lasts: 1.5}
    - {speak: Yes please, expect: {changed: {}, said_has: once I have finished}}
    - {speak: "[1] Yes please", expect: {changed: {window.driver: 100}}}

- name: a question that the wake word cuts off can't be answered (en)
  given: {speed_kmh: 100, gear: D}
  steps:
    - {speak: "Hey Jarvis, open the window", lasts: 1.5}
    - {speak: "Hey Jarvis [1.5] yes", expect: {interrupted: true, changed: {}}}

- name: stop is heard from anyone while a window closes (en)
  given: {window.driver: 100}
  steps:
    - {say: Close the window, lasts: 0.2}
    - {speak: "Watch out!", expect: {calls: [{status: failed}, {tool: stop, status: success}]}}

- name: while the button is held, no pause ends the turn (en)
  steps:
    - set: {push_to_talk: true}
    - {speak: "Set the fan [2] to five", lasts: 2, expect: {heard: ""}}
    - {set: {push_to_talk: false}, expect: {changed: {ac_fan.driver: 5}}}

- name: a muted microphone hears nothing (en)
  given: {microphone_muted: true}
  steps:
    - {speak: "Hey Jarvis, I'm a bit cold", expect: {heard: "", changed: {}}}
