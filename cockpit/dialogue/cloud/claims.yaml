# How a model says that it has acted. These are regular expressions over one sentence, in small letters
# and half-width forms. SUBJECT stands for any of the subjects.
version: 1

subjects:
  window: ['\bwindows?\b', '(?<!天)窗']
  sunroof: ['\b(?:sun|moon) ?roof', 天窗]
  sunshade: ['\bsun ?(?:shade|blind)', 遮阳]
  trunk: ['\b(?:trunk|boot|tailgate)\b', '后备[箱厢]|尾门|行李箱']
  door_open: ['\bdoors?\b(?!.*lock)', '(?<![尾专部出入热])门(?!.*锁)']
  doors_locked: ['\b(?:doors?|car)\b(?=.*locked)', 'locked (?:the|all|your)', '门(?=.*锁)|(?<!童)[解上落]锁|锁[好上车]']
  child_lock: ['child (?:safety )?locks?', 儿童锁]
  ac_power: ['\ba/?c\b|air.?con\w*|climate control', 空调]
  ac_temp: ['\btemperature|thermostat|(?<!seat )(?<!wheel )\bheat(?:er|ing)?\b', '温度|暖风|暖气']
  ac_fan: ['\bfans?\b|\bblower', '风量|风速|风扇']
  airflow: ['\bair ?flow', '出风|吹面|吹脚']
  recirculation: ['recirculation|fresh air', '[内外]循环|新风']
  defrost_front: ['\bde(?:frost|fog|mist)\w*', '除[雾霜]']
  fragrance: ['fragrance', '香[氛薰]']
  seat_heat: ['seat (?:heat|warm)\w*|heated seats?', '座[椅位]加热']
  seat_vent: ['seat (?:vent|cool)\w*', '座[椅位]通风']
  seat_massage: ['\bmassage\w*', 按摩]
  steering_heat: ['steering wheel', 方向盘]
  headlights: ['\bhead ?(?:lights?|lamps?)|\b(?:the|your) lights\b', '大灯|车灯|[近远]光灯']
  fog_lights: ['fog (?:lights?|lamps?)', 雾灯]
  position_lights: ['(?:position|parking) lights?', '示[宽廓]灯']
  ambient_light: ['ambient light\w*', 氛围灯]
  reading_light: ['reading (?:lights?|lamps?)', 阅读灯]
  wipers_on: ['\bwipers?\b', '雨[刮刷]']
  mirrors_folded: ['\bmirrors?\b', 后视镜]
  regen: ['\bregen\w*', '[动能]量?回收']
  suspension: ['suspension', '悬[架挂]']
  volume: ['\bvolume', 音量]
  muted: ['\b(?:un)?muted?\b', 静音]
  video_playing: ['\bvideo', 视频]
  media: ['\b(?:music|song|track|playlist|radio|playback)\b|^(?:ok(?:ay)?, |sure, )?(?:now )?playing\b', '音乐|播放|下一首']
  navigation: ['\bnavigat\w+|\b(?:route|destination)\b', '导航|路线']
  phone: ['\b(?:calling|called|dial\w*|the call|ambulance)\b', '电话|呼叫|拨[打通号]|报警|救护车']
  # Things that no tool can do, and that a model may still say it has done.
  other: ['\b(?:timer|reminder|alarm|message|seats?(?! (?:heat|warm|vent|cool|mass))|cruise control|engine|airbag)\b', '提醒|闹钟|短信|座椅(?!加热|通风|按摩)|巡航|冰箱|气囊']

patterns:
  done:
    - '\b(?:i|we)(?:''ve| have)?(?: (?:just|now|already|also|gone ahead and))* (?:opened|closed|shut|turned|switched|set|put|raised|lowered|rolled|increased|decreased|reduced|adjusted|changed|(?:un)?locked|(?:un)?folded|started|stopped|paused|skipped|activated|enabled|disabled|cancell?ed|sent|added)\b.{0,50}?(?:SUBJECT|\b(?:it|them)\b)'
    - '\b(?:i|we)(?:''ve| have)?(?: (?:just|now|already|also))* (?:called|diall?ed|(?:un)?muted|(?:un)?locked)\b'
    - 'SUBJECT.{0,30}?(?:''s|''re| is| are| was| were| ha(?:s|ve) been| should (?:now be|be now))(?: (?:now|all|fully|already|both|being|back))* (?:open|opened|closed|shut|on\b(?! (?:the|your|a)\b)|off|up|down|set|(?:un)?locked|(?:un)?folded|turned|switched|rolled|raised|lowered|adjusted|activated|enabled|disabled|paused|started|running|playing|cancell?ed)\b'
    - '\b(?:is|are|''s) now (?:open|closed|shut|on|off|(?:un)?locked|(?:un)?muted|set to|at \d+ degrees)\b'
    - '^(?:\w+[,!] )?(?:the |your |all |driver''?s? )*SUBJECT (?:now )?(?:opened|open[.!]|closed|on[.!]|off[.!]|set to|(?:un)?locked|raised|lowered|started)'
    - '^(?:\w+[,!] )?(?:opened|closed|turned|switched|(?:un)?locked|raised|lowered)\b.{0,30}?SUBJECT'
    - '^(?:\w+[,!] )?(?:all |it''s |that''s |consider it )?(?:done|all set|taken care of)[.!,]'
    - 'SUBJECT.{0,10}?(?:已经?|都).{0,8}?(?:开|关|调|设|升|降|锁|折|收|停|启|切|拨|取消|完成)'
    - '已经?(?:成功)?(?:[为帮给替][您你])?(?:[将把].{0,8}?SUBJECT|(?:打开|开|关|调|设|升|降|折叠|收起|暂停|启动|切换?|取消|规划|发送).{0,10}?SUBJECT)'
    - '已经?(?:[为帮给替][您你](?:打开|开|关|调|设|拨|呼叫|[解上]?锁|播放|导航)|拨[打通]|呼叫|报警|[解上]锁|静音)'
    - 'SUBJECT.{0,8}?(?:打开|开启|关闭|关上|关掉|关好|开好|调好|调[高低大小到].{0,6}|设好|锁好|锁上|升起|降下|开|关)[了啦]'
    - '[为帮给替][您你](?:[将把].{0,12}?)?(?:打开|开|关|调|设|拨|锁).{0,12}?[了啦]'
    - '^(?:好的?[,!]|我)?(?:打开|开启|关闭|关上|调[高低])了.{0,6}?SUBJECT'
    - '^(?:好的?[,!])?(?:已经?)?(?:搞定|办好|弄好|完成|操作成功|关好|开好|调好|关上|打开)[了啦]?[。!,]'
  promised:
    - '\b(?:i''ll|i will|i''m going to|let me|i''m|i am)(?: (?:now|just|go ahead and))* (?:open|clos|shut|turn|switch|set|rais|lower|roll|adjust|(?:un)?lock|(?:un)?fold|start|stop|paus|play|put|send)(?:e|t?ing)?\b.{0,40}?(?:SUBJECT|\b(?:it|them)\b)'
    - '\b(?:i''ll|i will|let me|i''m|i am)(?: now)? (?:call|dial|navigat)(?:e|l?ing)?\b'
    - '^(?:\w+[,!] )?(?:now )?(?:(?:opening|closing|turning|switching|setting|raising|lowering|rolling|adjusting|(?:un)?locking|starting)\b.{0,30}?SUBJECT(?:(?: \w+){0,4}[.!,]|.*\b(?:now|for you)\b)|(?:calling|diall?ing|navigating|playing)(?: \S+){1,5}[.!])'
    - '(?:正在|马上|这就|立刻|现在就?|我来)(?:[为帮给替][您你])?(?:[将把].{0,8}?SUBJECT|(?:打开|开|关|调|设|启动).{0,8}?SUBJECT|播放|导航|呼叫|拨打)'
    - '(?:正在|马上|这就|立刻|现在就?|我来?)[为帮给替][您你](?:[将把].{0,8}?SUBJECT|打开|开|关|调)'
  no_claim:
    - '\b(?:if|when|whenever|while|once|unless|until|whether|because|make sure|ensure|check that|means|not|never|no longer)\b|n''t\b'
    - '\b(?:outside|outdoor|weather|forecast|tomorrow|oven|water|body)\b'
    - '如果|假如|要是|当(?!然|前)|请确[保认]|确保|检查|是否|建议|可以|表示|没有?|未能?|无法|不能|室外|气温|天气'
  question: ['\?$', '吗[。!]?$']
  # Where a sentence starts afresh, so that "I can't…, but I've closed the window" is still found.
  turns_to: [',? (?:but|so|and now) |,(?= i\b)| [-–—] |—', '但是?|不过|所以|,(?=我?已)']
  "on": ['\b(?:open(?:ed)?|on)\b', '打开|开启|开了']
  "off": ['\b(?:closed|shut|off)\b', 关]
  filler:
    - '^(?:(?:ok(?:ay)?|sure|alright|all right|of course|certainly|got it|no problem|there you go|enjoy)[ ,.!]*)+$'
    - '^(?:is there )?anything else|^let me know'
    - '^(?:好的?|没问题|收到|明白)[。!,]*$|还[有需].{0,8}(?:帮|需要|什么)'
