# What is declined, by its topic.
version: 1

phrases:
  lacks_messages: 抱歉，我不能收发消息
  lacks_weather: 抱歉，没有网络，我查不了天气
  lacks_calendar: 抱歉，我看不到您的日程
  lacks_reminders: 抱歉，我不能设置提醒或闹钟
  lacks_knowledge: 抱歉，没有网络，我回答不了这个问题
  lacks_jokes: 抱歉，没有网络，我不能讲笑话、讲故事或玩游戏
  lacks_driving: 抱歉，我不能操作驾驶或辅助驾驶功能
  lacks_cameras: 抱歉，我不能操作泊车影像或行车记录功能
  lacks_map: 抱歉，我不能调整地图的显示
  lacks_road: 抱歉，我没有前方道路的这类信息
  lacks_place_details: 抱歉，我查不到地点的价格、营业时间或空位
  lacks_location: 抱歉，我不能播报、保存或分享当前位置
  lacks_charging: 抱歉，我不能启停、预约充电或估算时间，只能设置充电上限
  lacks_favourites: 抱歉，我不能收藏、编辑歌单或显示歌词
  lacks_seek: 抱歉，我不能快进、快退或调倍速
  lacks_equaliser: 抱歉，我不能调节音效或声场
  lacks_films: 抱歉，我不能打开影视或应用
  lacks_call_controls: 抱歉，我不能保持、静音或转接通话
  lacks_call_log: 抱歉，我看不到通话记录
  lacks_home: 抱歉，我不能控制家里的设备
  lacks_orders: 抱歉，我不能预订、下单或付款
  lacks_settings: 抱歉，我不能通过语音更改这项设置
  lacks_washers: 抱歉，我不能喷玻璃水或操作后雨刮
  lacks_equipment: 抱歉，这辆车的这项功能我操作不了
  lacks_unreported: 抱歉，车辆没有向我提供这项状态
