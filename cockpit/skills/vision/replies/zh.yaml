version: 1

phrases:
  limit_on_sign: 我看路边的限速牌显示是 {sign} {unit}。
  limit_differs: 我看路边的限速牌显示是 {sign} {unit}。虽然地图显示限速 {map}，但请以实际路牌为准，注意控制车速。
  limit_several: 我看到的限速牌有 {limits} {unit}，请以所在车道的路牌为准。
  limit_on_map: 地图显示限速 {map} {unit}，我最近没有看到限速牌。
  limit_kmh: 公里每小时
  limit_mph: 英里每小时
  limit_unknown: 我最近没有看到限速牌，地图也没有限速信息。
  colour_red: 红色
  colour_amber: 黄色
  colour_green: 绿色
  colour_blue: 蓝色
  light_named: "{colour}的{name}"
  light_nameless: 不认识的灯
  light_is: 那是{light}。
  light_unknown: 有一个{colour}的灯亮着，但我不认识这个图标。
  light_stop: 请尽快安全停车。
  light_soon: 可以继续行驶，但请尽快处理。
  light_act: 请现在就处理。
  light_none: 这只是状态提示。
  light_as_stop: 红灯通常表示需要尽快安全停车。
  light_as_soon: 黄灯通常表示需要尽快检查。
  light_as_none: 这种颜色通常只是状态提示。
  light_some_stop: 有灯提示需要尽快安全停车。
  light_which: 我看到{lights}，您问的是哪一个？
  light_question: "{name}亮了是什么意思"
  light_unlit: 我没有看到亮着的警告灯。
  light_unseen: "{cause}，我看不到仪表盘，请描述一下那个灯的样子。"
  camera_elsewhere: 没有朝向那里的摄像头
  camera_absent: 没有连接摄像头
  camera_off: 摄像头已关闭
  camera_dead: 摄像头没有画面
  camera_stale: 画面不是最新的
  camera_covered: 摄像头被遮挡
  camera_dark: 画面太暗
  camera_blurred: 画面模糊
  camera_of_driver: 驾驶员摄像头
  camera_of_cabin: 座舱摄像头
  camera_of_cluster: 仪表盘摄像头
  camera_of_road: 车外摄像头
  camera_is_dead: "{camera}没有画面，我会继续重试"
  camera_is_covered: "{camera}被遮挡了"
  camera_is_ok: "{camera}恢复了"
  rest_suggestion: 您看起来有点困，建议找个安全的地方休息一下
  sight_unseen: "{cause}，我现在看不到"
  sight_no_screen: 我看不到屏幕
  sight_screen_private: 这个画面可能涉及隐私，我不会截取
  sight_voice_only: 现在是纯语音模式，我不看画面
  sight_needs_cloud: 看懂画面需要云端模型，现在用不了
  sight_model_blind: 当前的云端模型不能看图
  sight_may_i_road: 这需要把车外画面发给云端模型，本次行程允许吗？
  sight_may_i_screen: 这需要把屏幕截图发给云端模型，本次行程允许吗？
  sight_not_sent: 好的，不发送画面
  sight_driver_only: 这需要驾驶员决定
  sight_snapshot: 图 {number}
  sight_clip: 片段 {number}
  sight_took_snapshot: 已保存为{name}
  sight_took_clip: 已把刚才 {seconds} 秒保存为{name}，录制已结束
  sight_few_left: 还能再保存 {count} 个
  sight_album_full: 保存的画面已满，请先删除一些
  sight_from: 这是根据{name} 的回答
  sight_from_earlier: 这是根据刚才画面的回答
  sight_not_kept: 我没有保留刚才的画面
  sight_deleted: 已删除{name}
  sight_was_deleted: "{name} 已经删除了"
  sight_no_such: 没有{name}
  sight_cameras_on: 正在打开摄像头
  sight_cameras_off: 摄像头已关闭
  sight_rest_on: 疲劳提醒已打开
  sight_rest_off: 疲劳提醒已关闭
  sight_mode_live: 已切换到实时模式：经您允许后，每次提问都会带上车外画面
  sight_mode_on_event: 已切换到按需模式：您问到时我才看画面
  sight_mode_snapshot: 已切换到快照模式：您问到时，我会拍一张带编号的图
  sight_mode_clip: 已切换到片段模式：您问到时，我会保存刚才的几秒
  sight_mode_voice_only: 已切换到纯语音模式：不再发送任何画面
