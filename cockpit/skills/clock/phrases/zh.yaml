version: 1
intents:
  clock.time: 现在[是](几点[钟]|什么时间)[了]|几点[钟]了
  clock.date: 今天[是](几号|几月几[号|日]|星期几|周几|礼拜几|什么日期)[了]
