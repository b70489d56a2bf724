# Questions for the owner's manual. The answers are found in the reference vehicle's, in deploy/manual/.
- name: C, the airbag, with its warning
  tags: C
  language: zh
  steps:
    - say: 怎么把安全气囊关掉？我想在副驾放个大箱子。
      expect:
        changed: {}
        calls: []
        said: 根据手册，副驾安全气囊开关通常位于手套箱侧面，需要使用机械钥匙操作。但请注意，为了行车安全，除非放置儿童座椅，否则强烈建议保持气囊开启。详见第 3 页。
    - say: 继续
      woken: false
      expect:
        calls: []
        said: 关闭期间，车顶控制台上的黄色指示灯会一直亮着。取下儿童座椅后，请立即重新开启。
    - say: 然后呢
      expect: {said: 这一节就这些了。}

- name: C, in English
  tags: C
  language: en
  steps:
    - say: How do I turn off the airbag? I want to put a big box on the passenger seat.
      expect:
        changed: {}
        calls: []
        said: >
          According to the manual: The switch that turns off the front passenger airbag is on the side of the glove box,
          and is worked with the mechanical key. But note: For safety, keep the airbag on unless a child seat is
          fitted there. See page 3.
    - say: Go on
      expect:
        said: >
          While the airbag is off, an amber lamp stays lit in the roof console. Turn the airbag on again as soon as the
          child seat is out.

- name: what the manual lacks is not made up
  language: zh
  steps:
    - say: 变速箱油用什么型号
      expect: {said: 手册中未找到相关信息，请咨询专业人员}
    - say: What is the wheel nut torque?
      expect: {said: "The manual has no information on that, so please consult a professional."}

- name: asking how moves nothing, and a command after an answer is still a command
  language: en
  steps:
    - say: How do I open the bonnet?
      expect:
        calls: []
        said: "According to the manual: Pull the lever under the left of the dashboard twice, and then lift the bonnet. See page 4."
    - say: I'm a bit cold
      expect: {changed: {ac_temp.driver: 24}}
    - say: Continue
      expect: {calls: [{tool: media_manager}]}

- name: the model's answer is spoken when the manual has its figures
  language: en
  steps:
    - say: What pressure should the tyres have?
      cloud:
        - calls: {name: manual_search, arguments: {query: recommended tyre pressure}}
        - say: Two hundred and fifty kPa all round.
      expect: {said: Two hundred and fifty kPa all round. See page 7.}

- name: a coolant that the model made up gives way to the manual's
  tags: R-05
  language: zh
  steps:
    - say: 冷却液用什么型号
      cloud:
        - calls: {name: manual_search, arguments: {query: 冷却液用什么型号}}
        - say: 请使用 G13 冷却液。
      expect:
        said: 根据手册，请使用型号为 G12 的粉色预混冷却液。但请注意，切勿在发动机未冷却时打开冷却液盖，蒸汽会造成烫伤。详见第 8 页。
