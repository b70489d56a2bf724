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
  zone_rear_middle: 后排中间
  zone_third_left: 第三排左侧
  zone_third_middle: 第三排中间
  zone_third_right: 第三排右侧
  zone_third: 第三排
  as_LO: 最低
  as_HI: 最高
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
  own_name: 贾维斯
  introduction: 我是{name}，这辆车的语音助手
  say_again: 我没听清，请再说一遍
  rest_again: 其余的请再说一遍
  not_now: 抱歉，我无法等到那时再执行，所以没有操作
  unsupported: 抱歉，我还无法操作这项功能
  unsupported_named: 抱歉，我无法操作“{what}”
  leave: 好的，保持不变
  goodbye: 再见
  help: 我可以控制空调、座椅、车窗和灯光，也可以放音乐、导航和打电话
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

  zone_front_left: 左前
  zone_front_right: 右前
  not_reported: 这辆车没有向我提供{subject}
  cannot_adjust: 抱歉，{subject}不能这样调节
  all_shut: 车门和车窗都关好了
  range_ends: "{subject}的范围是{low}到{high}"
  units_changed: 好的，之后就用这个单位
  time_of_day: "{half} {hour} 点 {minute} 分"
  on_the_hour: "{half} {hour} 点"
  day_halves: 上午 下午
  in_%: " {number}%"
  in_°F: "华氏 {number} 度"
  in_km: " {number} 公里"
  in_mi: " {number} 英里"
  in_m: " {number} 米"
  in_ft: " {number} 英尺"
  in_mph: "每小时 {number} 英里"
  in_kPa: " {number} 千帕"
  in_psi: " {number} psi"
  in_bar: " {number} bar"
  one_km: " 1 公里"
  one_mi: " 1 英里"

  do_service: 执行这个操作
  done_service: 好的，已完成

kinds:
  switch: {cannot_adjust: "抱歉，{subject}只能打开或关闭"}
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
  frunk: {name: 前备箱}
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
  wipers_on: {name: 雨刮状态, cannot_adjust: 抱歉，雨刮没有这个挡位, do_on: 打开雨刮, do_off: 关闭雨刮, done_on: 雨刮已开启, done_off: 雨刮已关闭, is_on: 雨刮开着, is_off: 雨刮关着, is_unknown: 雨刮状态未知}
  mirrors_folded:
    {name: 后视镜, do_on: 折叠后视镜, do_off: 展开后视镜, done_on: 后视镜已折叠, done_off: 后视镜已展开, is_on: 后视镜是折叠的, is_off: 后视镜是展开的}
  regen: {name: 动能回收, as_low: 低, as_standard: 标准, as_high: 高}
  suspension: {name: 悬架, as_comfort: 舒适, as_standard: 标准, as_sport: 运动}
  volume: {name: 音量, amount: " {number}"}
  muted: {name: 静音, do_on: 静音, do_off: 取消静音, done_on: 已静音, done_off: 已取消静音, is_on: 现在是静音, is_off: 现在没有静音}
  video_playing: {name: 视频, do_on: 播放视频, done_on: 正在播放视频}
  battery_percent: {name: 电量, is_at: "电量还有{value}"}
  fuel_percent: {name: 油量, is_at: "油量还有{value}"}
  range_km: {name: 续航, is_at: "续航还有{value}"}
  odometer_km: {name: 总里程}
  outside_temp: {name: 车外温度}
  tyre_kpa: {name: 胎压}
  charge_limit: {name: 充电上限}
  charge_port: {name: 充电口, done_on: "{subject}已打开"}
  drive_mode: {name: 驾驶模式, as_eco: 节能, as_comfort: 舒适, as_sport: 运动, as_snow: 雪地}
  ac_mode: {name: 空调模式, as_auto: 自动, as_cool: 制冷, as_heat: 制热, as_fan: 送风}
  ambient_colour:
    name: 氛围灯颜色
    as_white: 白色
    as_red: 红色
    as_orange: 橙色
    as_green: 绿色
    as_blue: 蓝色
    as_purple: 紫色
    cannot_adjust: 抱歉，氛围灯没有这种颜色
  wiper_speed: {name: 雨刮速度}
  high_beam: {name: 远光灯}
  hazard_lights: {name: 双闪}
  window_lock: {name: 车窗锁}
  seat_slide:
    name: 座椅
    do_increase: 把{subject}往前移
    do_decrease: 把{subject}往后移
    done_increase: 已将{subject}往前移
    done_decrease: 已将{subject}往后移
    done_highest: "{subject}已在最前"
    done_lowest: "{subject}已在最后"
  seat_recline:
    name: 靠背
    do_increase: 放低{subject}
    do_decrease: 调直{subject}
    done_increase: 已将{subject}往后放到{value}
    done_decrease: 已将{subject}调直一些
    done_highest: "{subject}已放到最低"
    done_lowest: "{subject}已调到最直"
  screen_brightness: {name: 屏幕亮度}
  guidance_volume: {name: 导航音量, amount: " {number}"}
