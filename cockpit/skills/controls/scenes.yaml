# Each scene lists its variants, and the first whose `when` holds is used. Every call goes through the
# gate, and `say` is spoken only if all of them succeed. The zone `speaker` is the speaker's own.
version: 1

scenes:
  stuffy:
    - when: {attention_state: drowsy}
      calls:
        - {tool: hvac_seat_control, arguments: {zone: all, device: recirculation, action: "off"}}
        - {tool: hvac_seat_control, arguments: {zone: all, device: fragrance, action: "on"}}
        - {tool: hvac_seat_control, arguments: {zone: speaker, device: window, action: increase, value: 15}}
      say:
        zh: 看您有点困，帮您打开外循环和车窗透透气。
        en: You seem a little sleepy, so I've let in fresh air and opened the window a little.
    - calls:
        - {tool: hvac_seat_control, arguments: {zone: all, device: recirculation, action: "off"}}
        - {tool: hvac_seat_control, arguments: {zone: speaker, device: ac_fan, action: increase}}
      say:
        zh: 已为您打开外循环，吹些新风透透气。
        en: I've set the fan to blow in fresh air.

  motion_sickness:
    - calls:
        - {tool: hvac_seat_control, arguments: {zone: all, device: airflow, action: set, value: face}}
        - {tool: hvac_seat_control, arguments: {zone: all, device: recirculation, action: "off"}}
        - {tool: body_control, arguments: {device: regen, action: set, value: low}}
        - {tool: body_control, arguments: {device: suspension, action: set, value: comfort}}
        - {tool: infotainment_control, arguments: {device: video, action: "off"}}
      say:
        zh: 已为您开启防晕车模式：降低了动能回收，打开了新风，请尽量注视远方。
        en: I've softened the braking and let in fresh air against motion sickness; try to look at the horizon.
