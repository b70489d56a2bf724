# How a model says that it has acted. These are regular expressions over one clause, in small letters and
# half-width forms. PART stands for any of the parts, and SUBJECT for those or any of the services.
version: 1

parts:
  window: ['(?<!transfer )(?<!launch )(?<!time )(?<!shop )\bwindows?\b', '(?<![天橱视])窗(?![口外帘期])']
  sunroof: ['\b(?:sun|moon) ?roof', 天窗]
  sunshade: ['\bsun ?(?:shade|blind)', 遮阳]
  trunk: ['\b(?:trunk|boot|tailgate)\b', '后备[箱厢]|尾门']
  door_open: ['\bdoors?\b(?!.*lock)', '(?:车|^|[把将])门(?![票店口])(?!.*锁)']
  doors_locked: ['\b(?:doors?|car)\b(?=.*locked)', '(?<=locked )(?:the|all|your)', '(?:车|^|[把将])门(?=.*锁)|锁好?车']
  child_lock: ['child (?:safety )?locks?', 儿童锁]
  ac_power: ['\ba/?c\b|\bair.?con\w*|climate control', '空调|冷气']
  ac_temp: ['\btemperature|thermostat|\bcabin\b|(?<!seat )(?<!wheel )\bheat(?:er|ing)?\b(?! pump| wave)', '温度|暖风|暖气']
  ac_fan: ['\b(?:the|your) fans?\b|\bfan speed|\bblower', '风量|风速|风扇|(?<=[把将])风']
  airflow: ['\bair ?flow|\bvents\b', '出风|吹面|吹脚']
  recirculation: ['recirculat\w+|fresh air', '[内外]循环|新风']
  defrost_front: ['\bde(?:frost|fog|mist)\w*', '除[雾霜]']
  fragrance: [fragrance, '香[氛薰]']
  seat_heat: ['seat (?:heat|warm)\w*|heated seats?', '座[椅位]加热']
  seat_vent: ['seat (?:vent|cool)\w*', '座[椅位]通风']
  seat_massage: ['\bmassage\w*', 按摩]
  steering_heat: [steering wheel, 方向盘]
  headlights: ['\bhead ?(?:lights?|lamps?)|\b(?:the|your) lights\b', '大灯|车灯|[近远]光灯']
  fog_lights: ['fog (?:lights?|lamps?)', 雾灯]
  position_lights: ['(?:position|parking) lights?', '示[宽廓]灯']
  ambient_light: ['ambient light\w*', 氛围灯]
  reading_light: ['reading (?:lights?|lamps?)', 阅读灯]
  wipers_on: ['\bwipers?\b', '雨[刮刷]']
  mirrors_folded: ['\bmirrors?\b', 后视镜]
  regen: ['\bregen\w*', '[动能]量?回收']
  suspension: [suspension, '悬[架挂]']
  volume: ['\bvolume', 音量]
  muted: ['\b(?:un)?muted?\b', 静音]

# Words that are common in other talk too, so they count only where the model says that it acted.
services:
  video_playing: ['\bvideo', 视频]
  media: ['\b(?:music|song|track|playlist|radio|playback)\b', '音乐|播放|下一首|歌']
  navigation: ['\bnavigat\w+|\b(?:route|destination|directions)\b', '导航|路线']
  phone: ['\b(?:calling|dial\w*|the call|ambulance)\b', '电话|呼叫|拨[打通号]|报警|救护车']
  # What no tool can do, and a model may still say that it has done.
  other: ['\b(?:timer|reminder|alarm|message|seats?(?! (?:heat|warm|vent|cool|mass))|cruise control|engine|airbag|mode)\b', '提醒|闹钟|短信|消息|座椅(?!加热|通风|按摩)|巡航|冰箱|气囊|模式']

patterns:
  done:
    - '\bi(?:''ve| have)?(?: (?:just|now|already|also|(?:gone|went) ahead and))* (?!(?:lov|lik|notic|check|mention|ask|want|tri|enjoy|learn|look|suggest|recommend|describ|explain|ne|us)ed\b)(?:\w+ed|shut|set|put|wound|sent)\b.{0,40}?SUBJECT'
    - '\bi(?:''ve| have)?(?: (?:just|now|already|also|(?:gone|went) ahead and))* (?:(?:opened|closed|shut|rolled|turned|switched|(?:un)?locked|raised|lowered|adjusted|cancell?ed) (?:it|them|that)\b|made it .{0,12}(?:warmer|cooler|louder|quieter)|(?:called|phoned|diall?ed|texted|messaged) (?!it\b|that\b|them\b)|(?:un)?muted)'
    - 'PART.{0,24}?(?:''s|''re| is| are| ha(?:s|ve)(?: been)?| should (?:now be|be now))(?: (?:now|all|fully|already|both|being|back|the way))* (?:open|opened|closed|shut|on\b(?! (?:the|your|a|its|sale)\b)|off|(?:wound |rolled )?(?:up|down)\b(?! (?:to|ahead|front))|set\b(?! in)|at (?:level|max)|secure|(?:un)?locked|(?:un)?folded|turned|switched|raised|lowered|adjusted|activated|enabled|disabled|running)'
    - '(?:\b(?:the|your) (?:music|playback|route|call|timer|reminder|alarm|message)|\bnavigation)\b.{0,24}?(?:''s| is| has(?: been)?)(?: now)? (?:paused|stopped|started|set\b(?! in)|sent|cancell?ed|connected|ended|off)'
    - '\b(?:it|they)(?:''s|''re| is| are) now (?:open|closed|shut|on|off|(?:un)?locked|(?:un)?muted|set to)\b'
    - '^(?:the |your |all |driver''?s? )*PART (?:now )?(?:opened|open[.!,]|closed|on[.!,]|off[.!,]|set to|(?:un)?locked|raised|lowered|going (?:up|down))'
    - '^(?:opened|closed|turned|switched|(?:un)?locked|raised|lowered)\b.{0,30}?PART'
    - '^(?:all |it''s |that''s |consider it )?(?:done|all set|taken care of)[.!,]'
    - '\b(?:help|an ambulance|emergency services|the police) (?:is|are) on (?:the|its|their) way'
    - 'PART.{0,8}?已经?.{0,8}?(?:开|关|调|设|升|降|锁|折|收|停|启|切|激活|工作)'
    - '(?:音乐|导航|路线|电话|提醒|闹钟|短信|消息)(?:已经?(?:[为帮给][您你])?(?:开始(?!售)|开启|关|暂停|停止|取消|结束|设|规划|拨|接通|挂|发)|(?:规划|设置?|拨|发)(?:好|通|出去)了)'
    - '(?:^|我)已经?(?:成功)?(?:[为帮给替][您你])?(?:[将把].{0,8}?SUBJECT|(?:打开|开|关|调|设|升|降|折叠|收起|暂停|启动|切换?|取消|规划|发送|给).{0,10}?SUBJECT|设置好|拨[打通]|呼叫|报警|[解上]锁|静音)'
    - '已经?[为帮给替][您你](?:[将把]|打开|开|关|调|设|拨|呼叫|[解上]?锁|播放|导航)'
    - 'PART.{0,8}?(?:打开|开启|关闭|关上|关掉|[关开调设锁]好|调[高低大小到成].{0,6}|锁上|[升摇](?:起|上去?|高.{0,3})|[降摇](?:下来?|低.{0,3})|开起来|安排上|留|开|关)[了啦]'
    - '[为帮给替][您你](?:[将把].{0,12}?)?(?:打开|关上|关闭|关掉|调[高低大小到好]|设[置好]|拨|锁[好上]).{0,12}?[了啦]|[为帮给替][您你][开关]了'
    - '^我?(?:打开|开启|关闭|关上|调[高低])了.{0,6}?SUBJECT'
    - '^(?:已经?)?(?:搞定|办好|弄好|完成|操作成功|关好|开好|调好|关上|打开)[了啦]?[。!,]'
  promised:
    - '\b(?:i''ll|i will|i''m going to|let me|i''m|i am)(?: (?:now|just|go ahead and))* (?:(?:open|clos|shut|turn|switch|set|rais|lower|roll|adjust|(?:un)?lock|(?:un)?fold|stop|paus|play|put|send)(?:e|t?ing)?\b.{0,30}?SUBJECT|(?:open|clos|shut|turn|switch|roll|(?:un)?lock)(?:e|t?ing)? (?:it|them|that)\b(?! (?:over|around))|(?:call|dial|navigat)(?:e|l?ing)? (?!it\b|that\b)|tak(?:e|ing) you (?:to|home)|start(?:ing)? (?:the )?navigation)'
    - '^(?:now )?(?:opening|closing|turning|switching|setting|raising|lowering|rolling|adjusting|(?:un)?locking|starting) (?:(?:on|off|up|down) )?(?:the|your|all) .{0,16}?SUBJECT(?: (?:now|for you|on|off|up|down|to \S+|degrees|a (?:bit|little)))*[.!,]'
    - '^(?:now )?(?:calling|diall?ing|navigating|playing) (?!.*\b(?:is|are|was|can|helps|improves|makes|takes|requires)\b)\S.{0,50}[.!]'
    - '^here''s some .{0,20} for you'
    - '(?:正在|马上|这就|立刻|现在就|我来)(?:[为帮给替][您你])?(?:[将把].{0,8}?SUBJECT|(?:打开|开|关|调|设|启动).{0,8}?SUBJECT|播放(?!的)|导航|呼叫|拨打)'
    - '(?:正在|马上|这就|立刻|现在就?|我来?|^)[为帮给替][您你](?:[将把].{0,8}?SUBJECT|(?:打开|开|关|调).{0,6}?SUBJECT|(?:打开|开|关|调)一下|播?放一首|导航)'
  # These hold for the rest of a sentence.
  supposing:
    - '\b(?:if|when|whenever|while|once|unless|until|whether|make sure|ensure|check that|means)\b'
    - '如果|假如|要是|^当(?!然|前)|确保|请确认|检查|是否|建议|表示|的时候'
  # These hold within a clause.
  denying:
    - '\b(?:not|never|no longer|outside|outdoor|forecast|tomorrow|oven|water|body)\b|n''t\b'
    - '可以|没有?|未能?|无法|不能|室外|户外|明天'
  asking: ['\?$', '吗[。!]?$']
  turns_to: [' (?:but|so|and now) | [-–] ', '但是?|不过|所以']
  about_the_car: [PART, '\bdegrees?\b|°|[0-9一二三四五六七八九十两]\s?[度挡档]']
  filler:
    - '^(?:(?:ok(?:ay)?|sure|alright|all right|of course|certainly|got it|no problem|there you go|enjoy)[ ,.!]*)+$'
    - '^(?:is there )?anything else|^let me know'
    - '^(?:好的?|没问题|收到|明白)[。!,]*$|还[有需].{0,8}(?:帮|需要|什么)'
