# What is blocked, what is asked about, and what is always allowed.
- name: blocked while driving (zh)
  language: zh
  given: {speed_kmh: 60, gear: D, headlights: true}
  steps:
    - say: 打开后备箱
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: 为了安全，行驶中无法操作此功能。
    - say: 打开车门
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: 为了安全，行驶中无法操作此功能。
    - say: 折叠后视镜
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: 为了安全，行驶中无法操作此功能。
    - say: 播放视频
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: 为了安全，行驶中无法操作此功能。
    - say: 关闭大灯
      expect:
        changed: {}
        calls: [{verdict: block}]
        said: 为了安全，行驶中无法操作此功能。
    - call: {tool: gui_actuator, arguments: {action_type: input_text, input_text: hello}}
      expect:
        said: 为了安全，行驶中无法操作此功能。

- name: blocked in reverse too (zh)
  language: zh
  given: {speed_kmh: -6, gear: R}
  steps:
    - say: 打开车门
      expect:
        changed: {}
        said: 为了安全，行驶中无法操作此功能。

- name: at walking pace a door opens after a question, and the trunk doesn't (zh)
  language: zh
  given: {speed_kmh: 5, gear: D}
  steps:
    - say: 打开后备箱
      expect:
        changed: {}
        said: 为了安全，行驶中无法操作此功能。
    - say: 打开车门
      expect: {changed: {}, said: 车辆不在 P 挡，确定要打开主驾车门吗？}
    - say: 确定
      expect: {changed: {door_open.driver: true}}

- name: the trunk opens at a standstill (zh)
  language: zh
  steps:
    - say: 打开后备箱
      expect: {changed: {trunk: 100}, calls: [{verdict: allow, status: success}]}

- name: closing is allowed at any speed (zh)
  language: zh
  given: {speed_kmh: 130, gear: D, window.driver: 50, trunk: 100, mirrors_folded: true}
  steps:
    - say: 关闭车窗
      expect: {changed: {window.driver: 0}}
    - say: 关闭后备箱
      expect: {changed: {trunk: 0}}
    - say: 展开后视镜
      expect: {changed: {mirrors_folded: false}}

- name: at 80 a window just opens (zh)
  language: zh
  given: {speed_kmh: 80, gear: D}
  steps:
    - say: 打开车窗
      expect: {changed: {window.driver: 100}}

- name: above 80 it asks (zh)
  language: zh
  given: {speed_kmh: 81, gear: D}
  steps:
    - say: 打开车窗
      expect:
        changed: {}
        calls: [{verdict: confirm, status: pending_confirmation}]
        said: 车速较快，开窗风噪会很大，确定要打开吗？
    - say: 确定
      expect: {changed: {window.driver: 100}, calls: [{verdict: allow, status: success}]}
    - say: 打开天窗
      expect:
        changed: {}
        said: 车速较快，开窗风噪会很大，确定要打开吗？
    - say: 算了
      expect: {changed: {}}
    - say: 确定
      expect: {changed: {}, calls: []}

- name: in rain it asks (zh)
  language: zh
  given: {wipers_on: true}
  steps:
    - say: 打开车窗
      expect:
        changed: {}
        calls: [{verdict: confirm, status: pending_confirmation}]
        said: 现在下雨，确定开窗吗？
    - say: 确定
      expect: {changed: {window.driver: 100}}

- name: outside P the headlights ask (zh)
  language: zh
  given: {gear: N, headlights: true}
  steps:
    - say: 关闭大灯
      expect: {changed: {}, calls: [{verdict: confirm, status: pending_confirmation}]}
    - say: 确定
      expect: {changed: {headlights: false}}
