# What the agent says in Mandarin. A phrase about a device is looked for under the device, then under
# its kind, then in `phrases`. do_ is a request, done_ a fact that was read back, is_ an answer.
version: 1

phrases:
  okay: 好的，
  full_stop: 。
  semicolon: ；
  comma: 、
  space: ""
  and: "{first}和{last}"
  is: ""
  are: ""
  subject: "{name}"
  subject_in_zone: "{zone}{name}"
  subject_all: "{zone}{name}"
  zone_driver: 主驾
  zone_passenger: 副驾
  zone_rear_left: 左后
  zone_rear_right: 右后
  zone_front: 前排
  zone_rear: 后排
  zone_all: 全车
  amount: " {number}"

  do_on: 打开{subject}
  do_off: 关闭{subject}
  do_set: 把{subject}调到{value}
  do_increase: 调高{subject}
  do_decrease: 调低{subject}
  do_halt: 停住{subject}
  done_on: "{subject}已开启"
  done_off: "{subject}已关闭"
  done_set: 已将{subject}设定为{value}
  done_increase: 已为您将{subject}调高到{value}
  done_decrease: 已为您将{subject}调低到{value}
  done_highest: "{subject}已是最高的{value}"
  done_lowest: "{subject}已是最低的{value}"
  done_undo: 已将{subject}恢复到{value}
  done_halt: "{subject}已停住"
  is_on: "{subject}开着"
  is_off: "{subject}关着"
  is_at: "{subject}现在是{value}"
  is_unknown: "{subject}的状态未知"

  in_progress: 正在执行
  one_moment: 请稍等
  late: 刚才的操作有结果了：{outcome}
  revoked: 为了安全，{outcome}
  revoked_moving: 车辆在行驶，{outcome}
  nothing_moving: 现在没有正在移动的部件
  failed: 未能{action}
  unknown: 无法确认{action}的结果，请您查看
  gave_up: 操作失败，请手动尝试
  gave_up_on: "{action}的操作失败，请手动尝试"
  cause_unreachable: 无法连接车辆，未能{action}
  cause_shadow: 当前是影子模式，没有{action}
  cause_value_unknown: "{subject}的状态未知，未能{action}"
  cause_rejected: 车辆拒绝了{action}
  cause_obstructed: "{subject}遇到障碍后回退，未能关闭，请检查是否夹到东西"
  cause_backing_off: "{subject}遇到障碍在回退，我不会打断它"
  cause_stopped_short: "{subject}中途停下，没有到位"
  cause_changed_by_hand: "{subject}后来被调整过，保持不变"
  cause_unavailable: 这项服务不可用，未能{action}
  cause_not_found: 没有找到，未能{action}
  cause_not_saved: 还没有保存这项信息，未能{action}
  cause_memory_failed: 个人信息暂时无法读写，没有改动
  cause_no_route: 当前没有导航路线
  cause_no_call: 当前没有通话
  cause_nothing_playing: 当前没有播放内容

  refuse_unknown: 为了安全，暂时无法操作此功能：{signals}未知
  refuse_part: 没有{action}：{refusal}
  range: "{subject}的范围是{low}到{high}，最小调节{step}"
  rule_schema: 这个请求无效，我没有执行
  rule_not-fitted: 这辆车没有可以操作的{name}
  rule_whole-car: "{name}只能全车一起操作，所以没有执行"
  rule_nothing-to-undo: 没有可以撤销的操作
  rule_cannot-undo: 上一个操作无法撤销
  rule_duplicate: 这个请求收到过了，不会重复执行
  rule_call-cap: 一次请求的操作太多，其余的没有执行
  rule_breaker: 操作失败，请手动尝试
  rule_journal: 操作记录无法写入，暂时只能执行保障安全的操作
  rule_link-reset: 与车辆的连接中断过，没有执行，请再说一遍
  rule_withdrawn: ""
  rule_not-your-turn: ""

  # While something moves. These are words, not replies: a cry halts it in any sentence, a stop word in any
  # that asks for nothing else, and `not_stop_words` are taken out first. The phrase files know more cries.
  cries: 夹到, 夹住, 夹手, 夹着, 夹了, 我的手, 好疼, 好痛, 救命
  stop_words: 暂停一下, 暂停, 停, 别关, 别开, 别动, 别升, 别降, 不要关, 不要开, 不要动, 等等, 等一下, 取消, 慢着, 哎呀, 哎哟
  not_stop_words: 停车, 不停
  murmurs: 嗯 嗯嗯 恩 嗯哼 哦 噢 喔 啊 呃 对 对对 对对对 是 是的 好 好的 哈哈 呵呵
  nothing_done: 更正一下，这一轮我没有执行任何操作
  nothing_else_done: 更正一下，这一轮我没有执行其他操作
  cloud_no_answer: 云端没有给出回答，请稍后再试
  reply_cut_short: 抱歉，回答中断了
  cloud_network: 网络不佳，仅支持基础控制
  cloud_bad_key: 云端密钥无效，仅支持基础控制
  cloud_no_quota: 云端额度用完了，仅支持基础控制
  cloud_refused: 云端服务拒绝了连接，仅支持基础控制
  cloud_off: 云端已关闭，仅支持基础控制
  cloud_private: 静音、通话或敏感界面期间不使用云端，仅支持基础控制
  budget_low: 云端费用快到上限了，之后仅支持基础控制
  budget_spent: 云端费用到上限了，仅支持基础控制

  ask_unknown: "{signals}未知，确定要{action}吗？"
  ask_about: 关于{action}：{question}
  ask_several: 为了安全，确定要{action}吗？
  cancelled: 好的，取消了
  consent_unclear: 没有听到明确的确认，这次不执行
  consent_no_question: 现在没有需要确认的操作
  consent_expired: 确认过期了，请重新说一遍
  consent_not_your_question: 需要由提出请求的人确认
  consent_needs_touch: 需要驾驶员手动确认
  consent_from_loudspeaker: 请等我说完再回答

  not_understood: 抱歉，我没听懂，目前仅支持基础控制
  say_again: 我没听清，请再说一遍
  rest_again: 其余的请再说一遍
  not_now: 抱歉，我无法等到那时再执行，所以没有操作
  unsupported: 抱歉，我还无法操作这项功能
  unsupported_named: 抱歉，我无法操作“{what}”
  leave: 好的，保持不变
  goodbye: 再见
  help: 我可以控制空调、座椅、车窗和灯光，也可以放音乐、导航和打电话
  manual_says: 根据手册，{answer}
  manual_warning: 但请注意，{warning}
  manual_only_for: 这只适用于 {models}。
  manual_page: 详见第 {page} 页。
  manual_section: 详见“{section}”。
  manual_end: 这一节就这些了。
  manual_not_found: 手册中未找到相关信息，请咨询专业人员
  manual_missing: 我读不到这辆车的手册，请咨询专业人员。
  go_on: (好的?)?[你请]?((继续|接着)(往下)?[说讲读念]?(下去)?|(然后|还有|接下来|下一步)呢?|往下[说读念]|[说读念]下去)[吧啊吗]?
  microphone_lost: 麦克风断开了，我暂时听不到您说话
  microphone_back: 麦克风恢复了
  missing_device: 您想调节哪一项？
  missing_value: 要调到多少？
  missing_zone: 哪个位置？
  missing_action: 您想怎么调节？
  missing_destination: 您要去哪里？
  missing_contact: 要打给谁？
  missing_number: 号码是多少？
  missing_time: 多久之后？
  choose: 找到{places}，去第几个？

  screen_searching: 正在寻找{target}…
  screen_choose: 有几个都符合：{places}，选第几个？
  screen_ready: 好的，可以继续了
  screen_done: (我|已经)*(好了|好啦|可以了|完成了|(输入?|填|付|支付|弄)(好|完)了)
  screen_named: “{name}”
  screen_that: 那一项
  screen_item: 一项
  screen_restaurant: 餐厅
  screen_hotel: 酒店
  screen_best_rating: 评分最高的{thing}
  screen_best_distance: 最近的{thing}
  screen_best_price: 最便宜的{thing}
  do_screen_tap: 点击{target}
  do_screen_scroll: 滑动页面
  do_screen_input_text: 输入文字
  do_screen_back: 返回
  do_screen_home: 回到主页
  do_screen_screenshot: 查看屏幕
  done_screen_tap: 已点击{target}
  done_screen_scroll: 已滑动页面
  done_screen_input_text: 已输入
  done_screen_back: 已返回
  done_screen_home: 已回到主页
  done_screen_screenshot: 已查看屏幕
  done_screen_halt: 已停下
  cause_not_on_screen: 屏幕上没有找到{target}
  cause_no_field: 没有找到可以输入的地方
  cause_at_end: 滑到头了
  cause_no_change: 我试着{action}，但屏幕没有变化
  cause_greyed_out: "{target}现在点不了"
  cause_screen_changed: 屏幕变了或被挡住了，我没有{action}
  cause_touched: 您碰了屏幕，我先不操作了
  cause_unreadable: 我看不清屏幕上的那部分，请您手动操作
  cause_needs_consent: 这一步请您手动操作

  limit_on_sign: 我看路边的限速牌显示是 {sign} 公里每小时。
  limit_differs: 我看路边的限速牌显示是 {sign} 公里每小时。虽然地图显示限速 {map}，但请以实际路牌为准，注意控制车速。
  limit_several: 我看到的限速牌有 {limits} 公里每小时，请以所在车道的路牌为准。
  limit_on_map: 地图显示限速 {map} 公里每小时，我最近没有看到限速牌。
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

  do_service: 执行这个操作
  done_service: 好的，已完成
  do_media_play_music: 播放音乐
  do_media_play_music_titled: 播放{title}
  do_media_play_news: 播放新闻
  do_media_play_audiobook: 播放有声书
  do_media_next: 切到下一首
  do_media_previous: 切到上一首
  do_media_pause: 暂停播放
  do_media_resume: 继续播放
  do_media_now_playing: 查询正在播放的内容
  done_media_play_music: 正在播放音乐
  done_media_play_music_titled: 正在播放{title}
  done_media_play_news: 正在播放新闻
  done_media_play_news_titled: 正在播放{title}
  done_media_play_audiobook: 正在播放有声书
  done_media_play_audiobook_titled: 正在播放{title}
  done_media_next: 已切到下一首
  done_media_previous: 已切到上一首
  done_media_pause: 已暂停播放
  done_media_resume: 已继续播放
  done_media_now_playing: 正在播放的内容没有标题
  done_media_now_playing_titled: 正在播放{title}
  do_navigation_navigate_to: 导航到{place}
  do_navigation_add_waypoint: 添加途经点{place}
  do_navigation_cancel_nav: 结束导航
  do_navigation_overview: 显示全程路线
  do_navigation_traffic: 查询路况
  do_navigation_arrival_time: 查询到达时间
  done_navigation_navigate_to: 已开始导航到{place}
  done_navigation_navigate_to_home: 已开始导航回家
  done_navigation_add_waypoint: 已添加途经点{place}
  done_navigation_cancel_nav: 已结束导航
  done_navigation_overview: 已显示到{place}的全程路线
  done_navigation_traffic: 到{place}的路况{traffic}
  done_navigation_arrival_time: 预计 {minutes} 分钟后到达{place}
  traffic_light: 畅通
  traffic_slow: 缓慢
  traffic_heavy: 拥堵
  emergency_number: "110"
  offer_help: 需要帮助吗？要{action} 吗？
  help_on_the_line: 紧急通话正在进行，请直接告诉对方
  do_phone_call_contact: 打给{contact}
  do_phone_call_number: 拨打 {digits}
  do_phone_call_emergency_number: 拨打 {number}
  do_phone_call_emergency_contact: 打给紧急联系人
  do_phone_answer: 接听电话
  do_phone_reject: 拒接电话
  do_phone_hang_up: 挂断电话
  done_phone_call_contact: 正在呼叫{contact}
  done_phone_call_number: 正在拨号
  done_phone_call_emergency_number: 正在拨打 {number}
  done_phone_call_emergency_contact: 正在呼叫紧急联系人
  done_phone_answer: 已接听
  done_phone_reject: 已拒接
  done_phone_hang_up: 已挂断

  timer_set: 好的，{timer}
  timer_after: "{time}后{action}"
  timer_when_stopped: 停车后{action}
  timer_when_parked: 挂入 P 挡后{action}
  timer_list: 等待执行的有：{timers}
  timer_cancel: 已取消{timers}
  timer_none: 没有这样的定时任务
  timer_limit: 最多可以设 {timers} 个定时任务，每个不超过 {hours} 小时
  timer_car_off: 车辆熄火时无法设置定时任务
  second: "{count} 秒"
  seconds: "{count} 秒"
  minute: "{count} 分钟"
  minutes: "{count} 分钟"
  hour: "{count} 小时"
  hours: "{count} 小时"

  memory_guest: 访客或未识别的驾驶员无法查看或保存个人信息
  memory_drivers_only: 个人信息只有驾驶员可以使用
  memory_failed: 个人信息暂时无法读写，没有改动
  memory_empty: 我没有记录这方面的信息
  memory_keep: 记住{fact}
  memory_erase: 删除“{fact}”
  memory_erase_all: 删除您的全部个人信息
  memory_erase_places: 删除保存的地点
  memory_erase_contacts: 删除保存的联系人
  memory_erase_preferences: 删除您的偏好
  memory_kept: 记住了：{fact}
  memory_recalled: 我记得：{facts}
  memory_recalled_some: 我记得：{facts}，另外还有 {more} 条
  memory_erased: 已删除这项信息
  memory_erased_all: 已删除您的全部个人信息
  memory_bad_preference: 这个数值无法设置，所以没有记录
  fact: "{name}是 {value}"
  fact_place_home: 家在{value}
  fact_place_work: 公司在{value}
  fact_contact_emergency: 紧急联系人是 {value}
  fact_preference: 您喜欢的{subject}是{value}

kinds:
  level: {amount: " {number} 挡"}
  position:
    amount: " {number}%"
    do_increase: 把{subject}开大一些
    do_decrease: 把{subject}关小一些
    done_on: "{subject}已打开"
    done_set: 已将{subject}调到{value}
    done_increase: 已将{subject}开大到{value}
    done_decrease: 已将{subject}关小到{value}
    done_highest: "{subject}已开到最大"
    done_lowest: "{subject}已完全关闭"
    is_on: "{subject}完全开着"
    is_at: "{subject}开了{value}"

devices:
  speed_kmh: {name: 车速, amount: "每小时 {number} 公里", is_unknown: 车速未知}
  gear: {name: 挡位, as_P: " P 挡", as_R: " R 挡", as_N: " N 挡", as_D: " D 挡"}
  power_state: {name: 车辆电源, as_on: 开启状态, as_off: 关闭状态}
  occupant: {name: 乘员情况, as_empty: 无人, as_adult: 成人, as_child: 儿童, as_unknown: 未知}
  driver_id: {name: 驾驶员}
  attention_state: {name: 驾驶员状态, as_focused: 专注, as_distracted: 分心, as_drowsy: 疲劳, as_unknown: 未知}
  speed_limit_kmh: {name: 地图限速, amount: " {number} 公里每小时"}
  steering_angle: {name: 方向盘转角, amount: " {number} 度"}
  latitude: {name: 纬度}
  longitude: {name: 经度}
  microphone_muted: {name: 麦克风静音}
  in_call: {name: 通话, is_on: 正在通话, is_off: 当前没有通话}
  screen_sensitive: {name: 敏感界面}
  push_to_talk: {name: 语音按键}
  talker_seat: {name: 说话人位置}
  guidance_speaking: {name: 导航播报}
  window: {name: 车窗}
  sunroof: {name: 天窗}
  sunshade: {name: 遮阳帘}
  trunk: {name: 后备箱}
  door_open: {name: 车门, done_on: "{subject}已打开"}
  doors_locked:
    {name: 车门锁, do_on: 锁车门, do_off: 解锁车门, done_on: 车门已上锁, done_off: 车门已解锁, is_on: 车门锁着, is_off: 车门没有锁}
  child_lock: {name: 儿童锁}
  ac_power: {name: 空调}
  ac_temp: {name: 温度, amount: " {number} 度", is_at: "{subject}设定为{value}"}
  ac_fan: {name: 风量}
  airflow: {name: 出风模式, as_face: 吹面, as_feet: 吹脚, as_face_feet: 吹面吹脚, as_windshield: 吹挡风玻璃}
  recirculation:
    {name: 内循环, do_off: 切换到外循环, done_on: 已切换到内循环, done_off: 已切换到外循环, is_on: 现在是内循环, is_off: 现在是外循环}
  defrost_front: {name: 前挡风除雾}
  defrost_rear: {name: 后挡风除雾}
  fragrance: {name: 香氛}
  seat_heat: {name: 座椅加热, done_on: "好的，{subject}已开启"}
  seat_vent: {name: 座椅通风}
  seat_massage: {name: 座椅按摩}
  steering_heat: {name: 方向盘加热}
  headlights: {name: 大灯}
  fog_lights: {name: 雾灯}
  position_lights: {name: 示宽灯}
  ambient_light: {name: 氛围灯}
  reading_light: {name: 阅读灯}
  wipers_on: {name: 雨刮状态, do_on: 打开雨刮, do_off: 关闭雨刮, done_on: 雨刮已开启, done_off: 雨刮已关闭, is_on: 雨刮开着, is_off: 雨刮关着, is_unknown: 雨刮状态未知}
  mirrors_folded:
    {name: 后视镜, do_on: 折叠后视镜, do_off: 展开后视镜, done_on: 后视镜已折叠, done_off: 后视镜已展开, is_on: 后视镜是折叠的, is_off: 后视镜是展开的}
  regen: {name: 动能回收, as_low: 低, as_standard: 标准, as_high: 高}
  suspension: {name: 悬架, as_comfort: 舒适, as_standard: 标准, as_sport: 运动}
  volume: {name: 音量, amount: " {number}"}
  muted: {name: 静音, do_on: 静音, do_off: 取消静音, done_on: 已静音, done_off: 已取消静音, is_on: 现在是静音, is_off: 现在没有静音}
  video_playing: {name: 视频, do_on: 播放视频, done_on: 正在播放视频}
