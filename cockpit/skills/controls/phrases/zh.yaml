version: 1
intents:
  controls.name: (你|您)(叫|的名字是|的名字叫)(什么|啥)[名字|名]|(你|您)是谁|(怎么|如何)称呼(你|您)
