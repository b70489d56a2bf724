# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - means: nothing
    say: (你|您)的<phone>是(多少|什么)
  - means: forget
    arguments: {kind: place, name: home}
    say: <erase><home>[的][地址|位置|住址]|<home>[的](地址|位置|住址)<erase>
  - means: forget
    arguments: {kind: place, name: work}
    say: <erase><work>[的][地址|位置]|<work>[的](地址|位置)<erase>
  - means: forget
    arguments: {kind: contact, name: emergency}
    say: <erase>[我的]紧急联系人|紧急联系人<erase>
  - means: forget
    arguments: {kind: contact}
    say: ["<erase>[我的][所有|全部][的]联系人", "<erase>联系人{name}", "<erase>{name}的<phone>", "{name}的<phone><erase>"]
  - means: forget
    arguments: {kind: preference}
    say: <erase>[{_}](偏好|喜好|习惯)[设置]|<erase>我(喜欢|常用)的{_}
  - means: forget
    say: <erase>[关于]我[保存]的(一切|[所有|全部][的](信息|数据|记忆|资料|个人信息))|<erase>[你的][所有|全部][的]记忆|(忘掉|忘记|忘了)(所有|全部|一切)[的](信息|数据|资料|东西|事|事情|内容)|<erase>[所有|全部][的]个人(信息|数据|资料)|<erase>(所有|全部)[的](信息|数据)|保存的(信息|数据)(都|全部|全都)<erase>|(所有|全部)[的](信息|数据|记忆)[都|全部|全都](忘掉|忘记|忘了)|忘(掉|了|记)(我|一切|所有)|[关于]我的[所有|全部](信息|数据|记忆|一切)[都|全部|全都]<erase>
  - means: recall
    arguments: {kind: place, name: home}
    say: <home>[的][地址|住址](在哪|在哪里|在哪儿|是什么|是哪里|是哪|是多少)|(<find>|告诉我)<once><home>的(地址|位置)[吗]
  - means: recall
    arguments: {kind: place, name: work}
    say: <work>[的][地址](在哪|在哪里|在哪儿|是什么|是哪里|是哪|是多少)|(<find>|告诉我)<once><work>的(地址|位置)[吗]
  - means: recall
    arguments: {kind: contact, name: emergency}
    say: 紧急联系人是(谁|什么|哪位)|谁是我的紧急联系人
  - means: recall
    arguments: {kind: contact}
    say: ["{name}的<phone>是(多少|什么)", "[都](记了|记住了|存了|保存了|有)哪些联系人"]
  - means: recall
    arguments: {kind: preference}
    say: "[{_}](偏好|喜好)(是什么|有哪些|是多少)|我(喜欢|常用|习惯)的(温度|音量|风量)是多少"
  - means: recall
    say: "[都](记得|记住了|记了|知道|保存了|存了)(我|我的|关于我的)[些](什么|哪些)[信息|事|事情|东西]|[都]记(住了|得|了)[些](什么|哪些)[信息]|查看[我的]记忆"
  - means: remember
    arguments: {kind: place, name: home}
    say:
      - (记住|记一下|记下)[,](<home>[的][地址|住址](是在|在|是)|我住在){value}
      - "[设置|修改]<home>[的](地址|住址|位置)(是|在|为|(设|设置|改|换|更新)(为|成|到)){value}|(我家(在|住在)|家(设|设置|改)(为|成|在|到)){value}"
      - "{value}(设|设置|保存|存)(为|成)<home>[的地址]"
  - means: remember
    arguments: {kind: place, name: work}
    say:
      - (记住|记一下|记下)[,](<work>[的][地址](是在|在|是){value}|我在{value}(上班|工作))
      - "[设置|修改]<work>[的](地址|位置)(是|在|为|(设|设置|改|换|更新)(为|成|到)){value}|(我[的]公司在|公司(设|设置|改)(为|成|在|到)){value}"
      - "{value}(设|设置|保存|存)(为|成)<work>[的地址]"
  - means: remember
    arguments: {kind: place}
    say: 记住[,]{name}(的地址是|在){value}
  - means: remember
    arguments: {kind: contact, name: emergency}
    say: ["[记住|设置][,][我的]紧急联系人[的<phone>](是|为|(设|设置|改|换)(为|成)){value}", "{value}(设|设置)(为|成)[我的]紧急联系人"]
  - means: remember
    arguments: {kind: contact}
    say: "[记住|记一下|记下|保存|添加联系人][,]{name}[的]<phone>[是|为|改成|改为]{number}"
