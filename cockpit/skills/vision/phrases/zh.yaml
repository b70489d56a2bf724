# Questions that only a camera can answer, and requests about the cameras. The first entry that fits wins.
version: 1

lists:
  lamp_colour: "[(红|黄|橙|绿|蓝|琥珀)[色][的]]"
  lamp: "[警告|警示|故障|指示|报警](灯|图标)"
  on_dash: (仪表[盘|板]|中控)[上][的]
  is_what: "[是](什么|啥)[意思|东西]|代表什么|表示什么|怎么回事|[是]干(嘛|什)[么]的"
  out_there: 前(面|方|边)|外面|路边
  look: "[你]看[看][一][下]"
  snapshot: 图片|图|照片|快照
  deleting: 删除|删掉|删了|清除|清空
  every_one: "[所有|全部][的]"
  switching_to: "[切换[到|成|为]|换(到|成)|进入|使用|打开|开启]"
  switch_on: 打开|开启
  switch_off: 关闭|关掉|关了|取消
  cameras: "[所有[的]|全部]摄像头"
  rest_alert: 疲劳[驾驶]提(醒|示)|休息提醒
  here: 现在|当前|目前|这里|这儿|这(条|段)路|这[个]路段|前面

intents:
  vision.light:
    - "[<on_dash>][刚[才]][亮[着]的|亮了[的]](这|那)[个|些|几个|盏][亮[着]的]<lamp_colour><lamp>[亮[了]]<is_what>"
    - <on_dash>[亮[着]的]<lamp_colour><lamp>[亮[了]]<is_what>|<on_dash>亮了(什么|啥)<lamp>
    - "[<on_dash>]((这|那)[个]|亮[着]的)是(什么|啥)<lamp>|[<on_dash>](什么|哪些)<lamp>亮(了|着)"
  vision.limit:
    - "[<here>][<here>][的](限速|最高速度)[是](多少|几)[公里|码|迈]"
    - (这里|这儿|这(条|段)路)最快能开多(少|快)
  vision.earlier: 刚(才|刚)[的]那[个][东西]<is_what>
  vision.this.screen: "[<look>][现在]屏幕(上|里)[的](这|那)[个]<is_what>|屏幕(上|里)[显示的|有]<is_what>"
  vision.this:
    - "[<look>][现在][<out_there>[的]|(左|右)边](这|那)[个]<is_what>|<out_there>[显示的|有]<is_what>"
    - <look>这个|那这个|你[现在][能]看到[了]什么
    - (<out_there>|(左|右)边)[的](这|那)(个|家|座|栋|块|辆)[{_}](<is_what>|叫什么[名字]|写(的|着|了)什么)
    - (这|那)是(什么|啥)(建筑|楼|店|山|桥|树|花|车|牌子|标志|动物)
  vision.take.screen: "[给]屏幕(拍[一][张|个](照[片]|快照)|拍下来|拍一下)|截[个](图|屏)"
  vision.take.snapshot: 拍[一][张|个](照[片]|快照)|拍下来|拍一下
  vision.take.clip: (录|保存)[一](段|个)[视频|片段]|录下来
  vision.mode.live: <switching_to>[连续]实时[视觉|画面]模式
  vision.mode.on_event: <switching_to>(事件触发|按需)[视觉]模式
  vision.mode.snapshot: <switching_to>快照模式
  vision.mode.clip: <switching_to>片段模式
  vision.mode.voice_only: <switching_to>((纯|仅)语音|语音优先)模式
  vision.cameras.on: <switch_on><cameras>|把<cameras><switch_on>[了]
  vision.cameras.off: <switch_off><cameras>|把<cameras><switch_off>[了]
  vision.rest.on: <switch_on><rest_alert>|把<rest_alert><switch_on>[了]
  vision.rest.off: <switch_off><rest_alert>|把<rest_alert><switch_off>[了]
  vision.delete.clip: <deleting>(片段{count}|<every_one>片段)|把(片段{count}|<every_one>片段)[都]<deleting>[了]
  vision.delete.snapshot: <deleting>(<snapshot>{count}|<every_one><snapshot>)|把(<snapshot>{count}|<every_one><snapshot>)[都]<deleting>[了]
  # A map is no snapshot, and 照片一张 has no number.
  vision.nothing: "[{_}]((地|视|截|试|意)图[片]{count}|(<snapshot>|片段){count}(下|点|些|个|张))[{_}]"
  vision.refer.clip: "[{_}]片段{count}[{_}]"
  vision.refer.snapshot: "[{_}]<snapshot>{count}[{_}]"
