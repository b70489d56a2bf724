// Everything that the page says, in English and in Mandarin.

import { now } from "./socket.js";

const WORDS = {
  title: ["Cockpit console", "Cockpit控制台"],
  other_language: ["中文", "English"],
  day: ["Day", "日间"], night: ["Night", "夜间"],
  views: ["Views", "视图"], driver_view: ["Driver", "驾驶"], bench_view: ["Bench", "台架"],
  capture: ["What is captured", "采集状态"],

  disconnected: ["Not connected: state unknown", "未连接，状态未知"],
  restarted: ["The assistant has restarted", "助手已重启"], hung: ["The assistant isn't answering", "助手没有响应"],
  advice_disconnected: ["It has stopped, or moved to a new address. Start it again, and open the address that it prints.", "助手已停止，或已更换地址。请重新启动，并打开它打印的网址。"],
  advice_restarted: ["This page's address has expired. Open the new one that it printed.", "本页网址已失效，请打开助手新打印的网址。"],
  advice_hung: ["Use the car's own controls. If this lasts, restart the assistant.", "请使用车辆自身的按键。如果一直如此，请重启助手。"],
  not_entered: ["No session yet", "尚未开始"],
  awaiting_permission: ["Awaiting permission", "等待授权"],
  ready: ["Ready", "已就绪"],
  wake_word: ["Waiting for the wake word", "等待唤醒词"],
  listening: ["Listening", "正在听"], seeing: ["Looking", "正在看"],
  processing: ["Working", "正在处理"], responding: ["Speaking", "正在回应"],
  interrupted: ["Interrupted", "已打断"], limited: ["Limited", "功能受限"],
  error: ["Something is wrong", "出现故障"], ended: ["Session ended", "会话已结束"],

  microphone: ["Microphone", "麦克风"], loudspeaker: ["Loudspeaker", "扬声器"], camera: ["Camera", "摄像头"],
  screen: ["Screen", "屏幕"], location: ["Location", "位置"], cloud: ["Cloud", "云端"],
  vehicle: ["Vehicle", "车辆"], budget: ["Cloud budget", "云端预算"], recording: ["Recording", "录制"],
  shadow: ["Shadow mode", "影子模式"], nothing_moves: ["nothing moves", "不执行动作"],
  is_on: ["on", "开"], is_off: ["off", "关"], is_absent: ["none", "无"],
  is_button: ["button only", "仅按键"], is_wake_word: ["wake word only", "仅唤醒词"], is_listening: ["listening", "正在听"],
  is_up: ["connected", "已连接"], is_down: ["unreachable", "无法连接"], is_paused: ["paused", "已暂停"],
  is_sharing: ["model has a picture", "画面已发给模型"], is_shared: ["shared", "已共享"],
  is_decisions: ["decisions", "决策"], is_audio: ["with audio", "含音频"], record_audio: ["Keep our voices", "保留语音"],
  granted: ["Allowed", "已允许"], unasked: ["Not allowed yet", "尚未授权"],
  refused: ["Refused", "已拒绝"], withdrawn: ["Withdrawn", "已撤回"],

  why_unasked: ["not allowed yet, so it is not used.", "尚未授权，不会使用。"],
  why_refused: ["refused. Allow it, go on without it, or end the session.", "已拒绝。可以重新允许、继续使用其他功能，或结束会话。"],
  why_withdrawn: ["withdrawn. Allow it again, or go on without it.", "已撤回。可以重新允许，或继续使用其他功能。"],
  why_muted: ["muted, so I can't hear you. You can type.", "已静音，听不到您说话。可以输入文字。"],
  why_car_off: ["off while the car is off.", "车辆已熄火，已停止采集。"],
  why_lost: ["not responding. I keep trying.", "没有响应，正在重试。"],
  why_dead: ["no picture. I keep trying.", "没有画面，正在重试。"],
  why_stale: ["no fresh picture yet.", "还没有最新画面。"], why_covered: ["covered.", "被遮挡。"],
  why_dark: ["too dark.", "画面太暗。"], why_blurred: ["blurred.", "画面模糊。"],
  why_network: ["no network. Car controls still work, and I keep trying.", "网络不可用。车控仍可使用，正在重连。"],
  why_bad_key: ["the key was refused. Car controls still work.", "密钥无效。车控仍可使用。"],
  why_no_quota: ["the account's quota is used up. Car controls still work.", "账户额度已用完。车控仍可使用。"],
  why_turned_away: ["the service turns us away. Car controls still work.", "服务拒绝连接。车控仍可使用。"],
  why_low: ["nearly spent.", "即将用完。"], why_spent: ["spent. Car controls still work.", "已用完。车控仍可使用。"],
  absent_microphone: ["none. Hold “Talk” to use this browser's, or type.", "没有可用设备。按住“说话”使用浏览器麦克风，或输入文字。"],
  absent_loudspeaker: ["none, so replies are text only.", "没有可用设备，仅以文字回复。"],
  blocked_microphone: ["The browser gave no microphone. Allow it in the address bar, or type.", "浏览器未提供麦克风。请在地址栏中允许，或输入文字。"],
  blocked_camera: ["The browser gave no camera. Allow it in the address bar, or go on without it.", "浏览器未提供摄像头。请在地址栏中允许，或继续使用其他功能。"],
  blocked_loudspeaker: ["The browser can't play sound.", "浏览器无法播放声音。"],

  conversation: ["Conversation with the AI assistant", "与智能助手的对话"],
  hint: ["Try “I'm a bit cold”, “Open the window” or “Which coolant does it take?”", "试试说“有点冷”“打开车窗”或“冷却液用哪种？”"],
  you: ["You", "您"], car: ["Car", "车"], cut_off: ["cut off", "已打断"],
  yes: ["Yes", "确认"], no: ["No", "取消"], undo: ["Undo", "撤销"], delete: ["Delete", "删除"],
  talk: ["Talk", "说话"], send: ["Send", "发送"], mute: ["Mute", "静音"], stop: ["Stop", "停止"],
  type_here: ["Type a command or a question", "输入指令或问题"],
  start_session: ["Start", "开始"], end_session: ["End", "结束"],
  receipts: ["Actions", "操作记录"], manual: ["From the owner's manual", "用户手册出处"],
  pictures: ["Pictures", "画面"], memory: ["Memory", "记忆"], nothing_yet: ["Nothing yet", "暂无"],
  unreadable: ["It can't be read just now", "暂时无法读取"],
  success: ["Done", "已完成"], failed: ["Not done", "未执行"], unknown: ["Unknown", "未知"],
  declined: ["Not confirmed", "未确认"], expired: ["Question expired", "询问已过期"], cancel: ["Cancel", "取消"],
  when_stopped: ["When stopped", "停下后"], when_parked: ["When parked", "驻车后"],
  pending_confirmation: ["Asked first", "已询问"], block: ["Blocked", "已拦截"],
  page: ["page {}", "第 {} 页"], snapshot: ["Snapshot {}", "图 {}"], clip: ["Clip {}", "片段 {}"],
  take_snapshot: ["Take a snapshot", "拍照"], take_clip: ["Keep the last 4 s", "保存刚才 4 秒"],
  playing: ["Playing", "正在播放"], destination: ["Route", "目的地"], call: ["Call", "通话"],
  permissions: ["Permissions", "权限"], this_browser: ["Use this browser's", "使用本浏览器的"],
  camera_role: ["Its camera faces", "摄像头朝向"], vision_mode: ["Pictures for the model", "发给模型的画面"],
  role_cabin: ["The cabin", "座舱"], role_driver: ["The driver", "驾驶员"],
  role_cluster: ["The dashboard", "仪表盘"], role_road: ["The road", "车外"],
  on_event: ["When I ask", "按需"], live: ["With every question", "实时"], mode_snapshot: ["As snapshots", "快照"],
  mode_clip: ["As clips", "片段"], voice_only: ["Never", "不发送"],
  privacy: [
    "With the cloud allowed, what the car can't answer itself goes to it. Cabin pictures never do. Ending forgets the conversation and its pictures; memory and the action log stay.",
    "允许云端后，本地无法回答的内容会上传；座舱画面从不上传。结束会话会清除对话和画面，记忆和操作日志保留。",
  ],

  simulated_car: ["Simulated car", "模拟车辆"], world: ["Conditions", "环境"], turns: ["Turns", "轮次"],
  speed: ["Speed", "车速"], gear: ["Gear", "挡位"], rain: ["Rain", "下雨"], network: ["Network", "网络"],
  no_cloud: ["no cloud", "未配置云端"], fault: ["Fault", "故障"],
  fault_none: ["None", "无"], fault_vehicle_down: ["The vehicle is down", "车辆失联"],
  fault_vehicle_ignores: ["It ignores writes", "车辆不执行"], fault_reply_lost: ["Its replies are lost", "回执丢失"],
  fault_feed_frozen: ["Its feed is frozen", "信号流冻结"], fault_write_lost: ["Writes are lost", "指令丢失"],
  fault_signal_frozen: ["The speed is frozen", "车速信号冻结"], fault_obstacle: ["An obstacle", "防夹触发"],
  left_side: ["Left", "左侧"], right_side: ["Right", "右侧"],
  stage_heard: ["End of speech to words", "语音结束到识别"], stage_changed: ["Gate to write", "安全门到写入"],
  stage_call: ["To the receipt", "到回执"], stage_said: ["To the reply", "到回复"],
  on_device: ["on the device, free", "本地处理，无费用"], tokens: ["{} tokens", "{} 词元"],

  functions: ["Every function", "全部功能"], speaker: ["Who types", "说话人"], timer: ["Timer", "定时"], late: ["later", "随后"],
  allow: ["Allowed", "允许"], confirm: ["Asks first", "需确认"], invalid: ["Invalid", "无效"],
  cause_unreachable: ["no link", "无法连接"], cause_rejected: ["the car refused", "车辆拒绝"], cause_no_effect: ["nothing moved", "没有动作"],
  cause_obstructed: ["obstructed", "遇到障碍"], cause_stopped_short: ["stopped short", "未到位"], cause_stopped: ["stopped", "已停止"],
  cause_superseded: ["replaced", "已被取代"], cause_timeout: ["no answer", "超时"], cause_no_feedback: ["no feedback", "没有反馈"],

  driver: ["Driver", "主驾"], passenger: ["Passenger", "副驾"], seat_unknown: ["Unlocated", "位置未知"],
  rear_left: ["Rear left", "左后"], rear_middle: ["Rear middle", "后排中间"], rear_right: ["Rear right", "右后"],
  third_left: ["Third row left", "三排左"], third_middle: ["Third row middle", "三排中"], third_right: ["Third row right", "三排右"],
  adult: ["Adult", "成人"], child: ["Child", "儿童"], empty: ["Empty", "无人"],
  media: ["media", "媒体"], navigation: ["navigation", "导航"], phone: ["phone", "电话"], request: ["A request", "一项请求"],
  home: ["home", "家"], work: ["work", "公司"],
};

// The daemon's refusals are in English.
const ERRORS = {
  "No session is open: start one first.": "会话尚未开始，请先点击“开始”。",
  "The microphone is off.": "麦克风已关闭。",
  "The microphone is switched off.": "麦克风已关闭。",
  "The camera is switched off.": "摄像头已关闭。",
  "The loudspeaker is switched off.": "扬声器已关闭。",
  "That question is no longer open.": "该问题已失效。",
  "That can no longer be undone.": "该操作已无法撤销。",
  "That timer is no longer waiting.": "该定时已结束。",
  "No cloud is set up.": "未配置云端。",
};

const inMandarin = () => document.documentElement.lang === "zh";
export const inLanguage = (texts) => texts[document.documentElement.lang];

export function word(key, value) {
  const text = Object.hasOwn(WORDS, key) ? WORDS[key][+inMandarin()] : String(key);
  return value === undefined ? text : text.replace("{}", () => value);
}

export const wordIfAny = (key) => (Object.hasOwn(WORDS, key) ? word(key) : "");

export const errorText = (message) => wordIfAny(message) || (inMandarin() ? ERRORS[message] ?? "未能执行该操作。" : message);

function deviceName(device) {
  const found = Object.entries(now.hello.functions).find(([signal]) => signal.split(".")[0] === device);
  return found ? inLanguage(found[1].name) : word(device);
}

export function signalName(signal) {
  const [device, zone] = signal.split(".");
  const name = zone ? [word(zone), deviceName(device)].join(inMandarin() ? "" : " ") : deviceName(device);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function valueText(value, signal) {
  if (typeof value === "boolean") return word(value ? "is_on" : "is_off");
  const choice = now.hello.functions[signal]?.choices[value];
  return choice ? inLanguage(choice) : value == null ? "?" : `${value}${now.hello.units[signal] ?? ""}`;
}

export function actionText(call) {
  const told = call.effects.map(({ effect, signal, target }, place) => {
    if (!signal) return signalName(effect.split(".")[0]);
    const reached = call.status === "success" ? call.outcomes[place]?.value : target;
    return `${signalName(signal)} → ${target === null ? word("stop") : valueText(reached, signal)}`;
  });
  return told.join(" · ") || word("request");
}
