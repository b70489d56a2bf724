# Requests with open slots. The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

lists:
  once: "[一下|下]"
  some: 一首|首|一曲|一支|一个|个|一些|些|一点|点|点儿|几首|两首|三首|一段|段|一下|下|一遍
  play: (我想|我要|我想要|想)听|播放|播|放|点播|收听|听|听听|随机播放|循环播放|单曲循环|唱|演奏|开始播放|放放
  music: 音乐|歌|歌曲|歌儿|曲子|曲目|曲
  audio: <music>|播放|播放器|音乐播放器|播放音乐|放歌|收音机|广播|电台|有声书|新闻|播客|节目|媒体|多媒体
  for_me: "[给我|让我|帮我][听|听听|听一听|听一下|听下]"
  queued: "[在|听完]这(首歌|首歌曲|首|个)[之后|后|以后][,][请]|从{_}(列表|歌单|收藏)[里|中|里面]|是时候|从上次{_}的地方"
  open: 去到|进入|转到|访问|打开|开|开启|开始|启动|激活|加载|调出|恢复|选择|切换到|切到|换成|跳到
  book: 有声书|有声读物|有声小说|小说|评书|相声|故事|播客|听书|广播剧
  go: (导航导航|导航|导个航|导一下|导下)[一下|下][到|去|至|前往|回]|导(到|去)|(我想|我要|想)导航[到|去]|带路(去|到)|(带|送|载)(我|我们)(去|到|回)|前往|开车(去|到)|开(去|往)|出发去|(我|我们)(想|要|想要|需要|得)(去|到|回)|目的地[设置|设|改|换|定](为|成|到|是)|改去
  near: "[我|这](附近|周边|周围)|最近的|就近|旁边|这附近|离我最近|离这最近|近点|近一点"
  find: 找|找找|查找|搜索|搜|查|查询|查查|看看|看|寻找|推荐|告诉我|列出|显示
  route: 走{_}(路|路线|线路|道路|高速)|走高速|不走高速|(避开|躲避)拥堵|高速优先
  place: 站|机场|医院|广场|大厦|酒店|公园|学校|大学|中学|小学|小区|中心|商场|超市|停车场|服务区|景区|市场|大道
  timer: 定时|定时器|定时任务|计时器|延时任务|倒计时|定时操作
  erase: 删除|删掉|忘掉|忘记|清除|清空|抹掉|去掉|移除|忘了
  home: 家|我家|家里|我的家|家庭
  work: 公司|我公司|我的公司|单位|工作地址|办公室
  phone: 电话|号码|电话号码|手机号|手机号码|手机

words:
  cue.strong:
    - 演奏|(放|播)(一些|一个)|(放|播)(点|些|个)(歌|音乐)
    - 播放|点播|收听|随机播放|循环播放|(我想|我要|我想要|想)听|(来|放|播|听|唱)(一首|首|一曲)|(来|听)(点|些|个)(歌|音乐)|放音乐|放歌|听歌|听音乐|下一首|上一首|下一曲|上一曲|切歌|换一首
    - 导航|(带|送)我(去|到|回)|(我想|我要)去|打电话|拨打|呼叫|途经|途径|顺路
  cue: 回家|回公司|去公司|去上班|酒吧|网吧|水吧|清吧|书吧|氧吧|今天|天气|撤销|去年|挂断|接听|播放列表|播放历史|播放记录|轻音乐|纯音乐

names:
  place.家: 家|我家|家里|我的家|回家|家里面|我们家|家中
  place.公司: 公司|我公司|我的公司|单位|上班|我们公司|工作的地方|上班的地方|办公室
  category:
    - 加油站|加气站|充电站|充电桩|换电站|停车场|停车位|厕所|洗手间|卫生间|公厕|公共厕所|医院|药店|诊所|银行|超市|便利店|商场|酒店|宾馆|餐厅|饭店|餐馆|咖啡店|咖啡馆|咖啡厅|奶茶店
    - 服务区|洗车店|修理厂|4s店|公园|景点|电影院|地铁站|健身房|酒吧|网吧|菜市场|火锅店|快餐店|川菜|川菜馆|面馆|派出所|取款机
  source.bluetooth: 蓝牙|手机蓝牙|蓝牙[里|上][的]<music>
  source.usb: (usb|u盘|优盘)[里|上|中|里面][的][<music>]
  source.spotify: spotify
  source.apple_music: apple music|苹果音乐
  source.radio: 收音机|广播|电台|收音机广播|fm|调频|广播电台
  style: (流行|摇滚|爵士|古典|民谣|说唱|嘻哈|电子|乡村|蓝调|布鲁斯|轻|纯|古风|金属|朋克|背景|英文|粤语)(音乐|歌曲)|(摇滚|爵士|古典)乐|儿歌|钢琴曲
  anything: "[<some>]<music>|<some>|随便什么|什么|新闻|<book>"
  emergency: "[我的]紧急联系人|紧急联络人|应急联系人"
  service.110: 警察|报警|报警电话|公安
  service.120: 救护车|急救|急救中心|急救电话
  service.119: 火警|消防|消防队|消防车|火警电话
  service.122: 交警|交通事故报警
  kin.mother: "[我|我的](妈|妈妈|老妈|母亲)"
  kin.father: "[我|我的](爸|爸爸|老爸|父亲)"
  kin.wife: "[我|我的](老婆|媳妇|妻子|太太)"
  kin.husband: "[我|我的](老公|丈夫)"
  digit.0: 零|〇|洞
  digit.1: 一|幺|妖
  digit.2: 二|两
  digit.3: 三
  digit.4: 四
  digit.5: 五
  digit.6: 六
  digit.7: 七
  digit.8: 八
  digit.9: 九
  pick.1: "[就|我要|我选][选|去|选择|导航到|导航去](第(一|1)[个|家|条|项]|(一|1)[号]|最近的[那个|那家|一个]|头一个)[吧]"
  pick.2: "[就|我要|我选][选|去|选择|导航到|导航去](第(二|2)[个|家|条|项]|(二|2)[号]|中间[的]那个)[吧]"
  pick.3: "[就|我要|我选][选|去|选择|导航到|导航去](第(三|3)[个|家|条|项]|(三|3)[号])[吧]"
  pick.4: "[就|我要|我选][选|去|选择|导航到|导航去](第(四|4)[个|家|条|项]|(四|4)[号])[吧]"
  pick.5: "[就|我要|我选][选|去|选择|导航到|导航去](第(五|5)[个|家|条|项]|(五|5)[号])[吧]"
  pick.last: "[就|我要|我选][选|去|选择]最后(一个|那个|一家)[吧]"

sentences:
  - tool: undo
    say: (撤销|撤回|还原|取消)(刚才|刚刚|上一步|上一个|上次)[的][操作|那个|设置|指令|调整]|(撤销|撤回|还原)[一下|操作]|(恢复|改回|调回|变回)(原样|原状|原来的|原来|刚才的|之前的|去|来)[样子|设置|状态]
  - means: help
    say: "[你][都](能|会|可以)(做|干|帮我做|帮我干)[些|点](什么|啥)[呢]|你[都]会(什么|啥)|你有(什么|哪些)功能|帮助|使用帮助|我(可以|能)说[些]什么"
  - means: ask
    arguments: {device: gear}
    say: "[车][是|挂的|挂的是|在|挂在](什么|哪个|几)(档|挡)[位]|(档|挡)位是(什么|多少)"
  - means: ask
    arguments: {device: speed_kmh}
    say: "[现在](开|开得|跑|跑得)[有]多快|[现在的|当前]速度[是]多少"

  # Timers.
  - means: timers
    arguments: {action: cancel}
    say: ["(取消|删除|删掉|清除|清空|关闭|关掉|撤销)[掉][{_}]<timer>", "[{_}]<timer>[都|全部|全都](取消|删除|删掉|关掉|不要)[了|掉]", "取消定时{_}"]
  - means: timers
    arguments: {action: list}
    say: ["[还][设了|设置了|有](哪些|什么|几个)<timer>", "(查看|列出|查询|看看|查一下|看一下)[{_}]<timer>", "[还]有<timer>吗|有没有<timer>|<timer>(列表|有哪些|还有多久|还剩多久)"]

  # Memory.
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
    arguments: {kind: contact, name: emergency}
    say: ["[记住|设置][,][我的]紧急联系人[的<phone>](是|为|(设|设置|改|换)(为|成)){value}", "{value}(设|设置)(为|成)[我的]紧急联系人"]
  - means: remember
    arguments: {kind: contact}
    say: "[记住|记一下|记下|保存|添加联系人][,]{name}[的]<phone>[是|为|改成|改为]{number}"

  # Calls. Those for help are in 5_emergency.yaml.
  - tool: phone_call
    arguments: {action: answer}
    say: 接听[电话|来电]|接<once>(电话|来电)|(电话|来电)(接听|接通|接起来|接一下)|接通[电话]|接一下|接起来
  - tool: phone_call
    arguments: {action: reject}
    say: (拒接|拒绝|不接|别接|拒绝接听|不想接)[这个][电话|来电][了]
  - tool: phone_call
    arguments: {action: hang_up}
    say: (挂断|挂掉|挂了)[电话|通话]|挂了吧|挂电话|挂机|(结束|停止|取消)(通话|呼叫|拨号)|[把](电话|通话)[给](挂|挂断|挂掉)[了]
  - means: missing
    tool: phone_call
    arguments: {slot: contact, action: call_contact}
    say: (打|拨打|拨)[个|一个|一下]电话[给]|呼叫|打给
  - means: missing
    tool: phone_call
    arguments: {slot: number, action: call_number}
    say: 拨号|(拨打|拨)[个|一个]号码
  - means: nothing
    say: ["(打电话|呼叫|拨打){_}(怎么|如何|多少钱|吗|什么|的时候)[{_}]", "打电话的{_}", "给{_}打[个]电话了", "联系(人|方式)[{_}]"]
  - tool: phone_call
    say:
      - (打|拨|拨打|呼叫|拨号|拨通)[电话|号码|一下][给|到]{number}[电话|报警|急救|这个号码]
      - (打|拨|拨打|回)[个|一个|一下|通]电话(给|到){contact}
      - (给|跟|向|帮我给){contact}[的(联通|移动|电信|手机|工作)(号|号码)](打|拨|回|去|拨打)[个|一个|一下|通]电话
      - (打给|拨给|呼叫|拨打|拨通|联系|致电|致电给|打电话)<once>{contact}[的<phone>|电话|号码]
      - 打<once>{contact}[的]电话

  # The player.
  - tool: media_manager
    arguments: {intent: next}
    say:
      - "[播放|放|播|听|来|换|切|切换|切换到|切到|换到|跳到|跳转到|换成]下(一首|首|一曲|一个|一集|一章|一条|一台)[<audio>]"
      - 切歌|换歌|(换|切)(一首|首|一曲|个|一个|一下)<music>|换(一首|首|一曲|一条|个台|台)|跳过[这首|这一首|这个][<music>]|[我]不(喜欢|想听)这首[歌][了][,][换一首]|<music>下一(首|曲)
  - tool: media_manager
    arguments: {intent: previous}
    say: "[播放|放|播|听|来|换|切|切换|切换到|切到|换到|跳到|回到|返回|换回](上|前)(一首|首|一曲|一个|一集|一章|一条)[<audio>]|<music>上一(首|曲)"
  - tool: media_manager
    arguments: {intent: pause}
    say:
      - 暂停[一下|一会|一会儿|会|下][<audio>]|(停止|关闭|关掉|关|停掉|停|退出|结束|关了|关上)<once>[播放]<audio>[播放]
      - <audio>[播放][给我|先](暂停|停止|关闭|关掉|关|停掉|停|停下|关上)[一下|了]|[我](不想|不要|不|别|不用)[再](听|放|播|播放|唱)[这首][<audio>]了|别再(放|播放)[这首]<music>
  - tool: media_manager
    arguments: {intent: resume}
    say: (继续|恢复|接着)(播放|放|播|听)<music>|(继续|恢复)<music>|[听]<music>继续[播放|放]|取消暂停
  - tool: media_manager
    arguments: {intent: resume}
    alone: true
    say: (继续|恢复|接着)(播放|放|播|听)|继续|播放|开始播放
  - tool: media_manager
    arguments: {intent: play_music}
    alone: true
    say: "[随便](来|放)(一首|首|一曲)"
  - tool: media_manager
    arguments: {intent: now_playing}
    say:
      - "[告诉我][这|这首|那首|这个|现在|当前|正在|现在正在][在][播放|放|播|听|唱][的][这首|这个](<music>[的][名字|歌手|作者]|歌名|歌手)(是|叫|叫做)(什么|啥|谁|哪首|谁唱的|谁的)[名字|名|<music>]"
      - "[告诉我](这|这首|这个|[现在|当前][正在|在](播放|放|播|唱)的)是(什么|啥|哪首|谁的|谁唱的)<music>|[告诉我][现在|当前][正在|在](播放|放|播|唱)的是(什么|啥|谁)"
      - "[现在|我们][正在|在](播放|放|播|听)[的](什么|啥)[<music>]|[这首歌|这]谁唱的|谁在唱[歌]|(什么|啥)歌|(识别|告诉我)[正在播放的]这首<music>[的名字]"
  - tool: infotainment_control
    arguments: {device: mute, action: "on"}
    say: "[你][保持|设定|设置|打开|开启](静音|安静)[模式|状态][,](直到|一直到){_left}"
  - tool: media_manager
    arguments: {intent: play_music, keyword: 我喜欢的音乐}
    alone: true
    say: <open>[我][最](喜欢|爱听|常听)的<music>|[我]最(喜欢|爱听)的<music>
  - tool: infotainment_control
    arguments: {device: video, action: "on"}
    say: (播放|放|看|继续播放)[个|一下|一个]视频
  - means: unsupported
    say:
      - "[<music>|打开|开启|切换到|切换成|关闭|取消](单曲|顺序|列表|随机)(循环|播放)[模式]|(快进|快退|倍速|重播|收藏)[{_}]"
      - (播放|放|播|看|观看|打开)[{_}](电影|电视剧|纪录片|动画片|综艺|晚会|春晚|视频的{_}|mv)[第{_}]|(我想|我要|想)看{_}
      - "[{_}](天气|天气预报|气温|空气质量)[{_}](怎么样|怎样|如何|吗|多少|多少度)|[查询|查一下|查|看看|播报][今天|明天|{_}的]天气[预报]|[{_}](会|有没有|会不会)下(雨|雪)[吗]"
  - tool: media_manager
    arguments: {intent: play_news}
    say: ["(<play>|来|打开|播报)[<some>]新闻", "(<play>|来|播报)[<some>]{keyword}(新闻|资讯)", "[今天]有什么新闻"]
  - tool: media_manager
    arguments: {intent: play_audiobook}
    say:
      - "[继续|恢复](<play>|来|打开|讲|读|继续)[<some>][我的]<book>[{keyword}]"
      - "[继续|恢复](<play>|来|讲)[<some>]{keyword}[的]<book>"
  - tool: media_manager
    arguments: {intent: play_music, source: radio}
    say:
      - "[继续](<play>|打开|开|开启|切换到|切到)<once>(收音机|广播|电台|fm)[广播]"
      - "[<play>|打开|设置|调到|切换到|切到](调频|调幅|fm|am){keyword}"
      - (<play>|打开|调到|切换到)<once>{keyword}(电台|广播|频道)
  - means: unsupported
    say: (我想|我要|我想要|想)听(你|您)(讲|说|聊|介绍|解释){_}
  - tool: media_manager
    arguments: {intent: play_music}
    say: 让我听我的{keyword}<music>{end}|让我听我的{keyword}歌单{end}
  - means: nothing
    say:
      - 听(说|到|见|不|得|起来|着|话|懂|过|了|我|你|他|她|上去|清|完)[{_}]|放(心|假|弃|学|在|到|松|手|屁|下|开|大|小|低|轻|倒|平|着|了|不|这|那|哪|进|回|好|过|东西)[{_}]|唱(得|的|了|不|歌的)[{_}]
      - 播(报|客|出|种)[{_}]|播放(器|量|不了|的)[{_}]|来(了|不|得|自|到|回|源|说|吧|看)[{_}]
  - means: unsupported
    say: (来|推荐)[一](道|份|杯|碗|本|部|款|盘|家){what}
  - tool: media_manager
    arguments: {intent: play_music}
    say:
      - "[随便](<play>|<open>|来|推荐|找)[<some>][我的]<music>[播放器]<for_me>[吗]|<music>(播放|打开|放起来|走起|放一下)|(放|播放)<music>打开"
      - (用|从|在|通过|打开){source}[上|里|里面|中][并][给我](播放|放|播|听)[<some>]{keyword}
      - (切换到|切到|换成|换到|加载|打开|启动)(酷狗|酷我|网易云|qq|咪咕|汽水)[音乐]
      - (切换到|切到|换成|换到|加载){source}|(播放|放|听){source}(里|上|里面|中)的{keyword}
      - (<queued>|)(<play>)(<some>)[歌曲|作品]{keyword}[这首歌|这首歌曲|这张专辑][给我听|给我听听|听听]
      - (<queued>|)(播放|点播|收听|演奏|随机播放|循环播放|单曲循环|开始播放|继续播放|(我想|我要|我想要|我能|想|要|我们|让我们|让我)(听听|听|播放|播|放))[<some>][歌曲|作品]{keyword}[这首歌|这首歌曲|这张专辑][给我听|给我听听|听听]
      - (来|换|点|切|推荐|找)(一首|首|一曲|几首|两首|三首){keyword}
      - 来(个|一个|一段|段){keyword}的{_}{end}
      - (搜索|搜|找|查找|搜一下|找一下|打开|切换到|换成)(歌曲|歌手|专辑){keyword}
      - (<queued>|)(播|放|听){keyword}[给我听|给我听听]
      - (推荐|来|有没有|找|找到|搜|搜索|换成|换个|换点)[<some>]{keyword}(歌曲|音乐|歌|曲|曲子|摇滚乐|爵士乐|摇滚|民谣){end}[来听|听听|给我][吗]
      - <open>{keyword}(歌单|的歌|的音乐|歌曲|最爱音乐|收藏列表|播放列表|音乐列表|歌曲列表|榜|古典音乐|民歌|专辑|音乐文件){end}|<open>(歌曲{keyword}|播放列表[{keyword}])
      - "{keyword}(让我|给我)(听|放|播)(一下|下)|{keyword}(放|播|播放|唱)给我(听|听听)|{keyword}(来一首|放一下|播放一下|播一下|播放|来一个|放一首|听一下)"
  - means: nothing
    say: "[{_}](我|你|他|她|喜欢|讨厌|是|不|写|唱|听|什么|谁|这|那)[{_}](的(歌|歌曲|音乐|专辑|歌单|播放列表)[{_}]|摇滚|民歌|民谣|爵士乐)"
  - tool: media_manager
    arguments: {intent: play_music}
    say: ["{keyword}的(歌|歌曲|音乐|专辑|歌单|播放列表){end}", "{keyword}的歌曲{_}{end}", "[一些]{keyword}(摇滚|民歌|民谣|爵士乐){end}"]
  - tool: media_manager
    arguments: {intent: play_music}
    alone: true
    say: "{style}"

  # Navigation.
  - tool: nav_commander
    arguments: {action: cancel_nav}
    say: (取消|退出|结束|停止|关闭|关掉|关|终止|停掉)<once>[当前|本次|这次][的](导航|路线|行程)|导航[给我](取消|退出|结束|停止|关闭|关掉|关)[了|掉]|(不用|不要|别|不)导航了
  - tool: nav_commander
    arguments: {action: overview}
    say: "[查看|看|看看|看一下|显示|打开|切换到](全程|全览|路线全览|全程路线|路线概览|完整路线|整条路线|全程概览|路线总览|全览模式)|(查看|看看|看一下|显示)路线"
  - tool: nav_commander
    arguments: {action: traffic}
    say:
      - "[<find>|播报]<once>[前面|前方|路上|现在|当前|沿途][的](路况|交通状况|交通情况|拥堵情况)[信息][怎么样|如何|怎样|好吗|好不好]"
      - "[前面|前方|路上|这条路|现在](堵不堵|堵车吗|堵吗|堵不堵车|拥堵吗|有没有堵车|会堵车吗|堵车不)"
  - tool: nav_commander
    arguments: {action: arrival_time}
    say:
      - "[大概|预计][还][要|有|需要|得](多久|多长时间|几分钟|多少时间|多远|多少公里|几公里)[才][能|可以](到|到达)[目的地|终点|家|公司]|还(要|有|需要|剩)(多久|多长时间|几分钟|多远|多少公里|几公里)"
      - "[大概|预计](几点|什么时候|啥时候)[能|可以|才能](到|到达)[目的地|终点|家|公司]|[<find>][预计](到达时间|剩余时间|剩余距离|剩余路程)[是多少|是几点]"
      - "[<find>]<once>(到|离|距离|距)(目的地|终点){_}"
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: navigate_to}
    say: "[打开|开始|开启|启动]导航[一下|到|去]|设置目的地"
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: add_waypoint}
    say: (添加|增加|加)[一个|个](途经点|途径点|经停点)
  - means: unsupported
    say: ["<route>", "导航[的](音量|声音|语音|播报|说话声|声|设置|页面|界面|模式|视角|静音|调)[{_}]", "(删除|取消|去掉)[{_}]途经点"]
  - means: nothing
    say:
      - (去|我想去|我要去|我们去|我们要去)(哪|年|死|你|他|过|了|不|干|做|掉|除|吧|世|睡|洗澡)[{_}]|去{_}(吗|了|呢|的时候|多少钱|多久|什么|怎么样|好不好)
      - 导航(怎么|是|为什么|不|没|能|有|的|系统|地图)[{_}]
  - tool: nav_commander
    arguments: {action: add_waypoint}
    say:
      - (添加|增加|加|设置)[一个|个](途经点|途径点|经停点)[为|是|到][,]{poi_name}
      - (途经|途径|路过|经过|(顺路|顺便|中途|路上|半路|途中|沿途)[先](去|到|找|经过))[一下|一趟|趟|个|一个]{poi_name}[先]
      - "{poi_name}(设|设置|添加|加|作)(为|成)途(经|径)点"
  - tool: nav_commander
    arguments: {action: navigate_to, poi_name: 家}
    say: "[导航|开车|带我|送我|带我们|我们]回家|回家的路"
  - tool: nav_commander
    arguments: {action: navigate_to, poi_name: 公司}
    say: "[导航|开车|带我|送我](回公司|回单位|去上班)"
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: 加油站}
    say: "[去|找个地方]加[个|点]油去|(去|找个地方|我要|我想|需要)加[个|点]油|[快]没油了"
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: 充电站}
    say: (去|找个地方)充[个]电|车[快]没电了
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: 停车场}
    say: 找[个]地方停车|哪里(可以|能)停车
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: 餐厅}
    say: (去|找个地方|我想|我要)(吃饭|吃点东西|吃东西)|附近有什么(好吃的|吃的)
  - tool: nav_commander
    arguments: {action: navigate_to, poi_category: 厕所}
    say: (我想|我要)[去]上[个](厕所|洗手间|卫生间)
  - tool: nav_commander
    arguments: {action: navigate_to}
    say:
      - "[<go>|去|导航|<find>]<once>[个|一个|一家|家]<near>[的|有没有|有什么|哪里有|哪有|有哪些|哪个|有][{_}左右的]{poi_category}[有哪些|在哪|在哪里|吗|还有{_}]"
      - (我想|我要|想|我想要|带我去|我想去|去)(吃|喝)[点|个]{poi_category}
      - (<go>|去|[我要|我想|导航]从{_}(到|去)){poi_name}[,][的路上|中途|路上|途中|顺路|顺便|先](途经|途径|经过|路过|顺路去|顺便去)[一下]{via}
      - 先(去|到){via}[,](再|然后|然后再)(去|到|回){poi_name}
      - (<go>|[我要|我想|导航]从{_}(到|去)|导航)[,]{poi_name}[,][<route>|怎么走|的路线]
      - 去[一下|一趟|趟]{poi_name}[怎么走|的路线|<route>]
      - (规划|<find>|给我)<once>[一条|条|个][从{_}](去|到|前往){poi_name}的(路线|路|线路|导航)
      - (到{poi_name}怎么走|{poi_name}怎么(走|去))
      - (找|找找|查找|搜索|搜|寻找)<once>((一家|家){poi_category}|[个|一个]{category})
      - (哪里有|哪儿有|哪有){poi_category}
      - "[用|在][高德|百度|腾讯]地图[上|里](搜索|搜|查找|找|查)<once>{poi_name}"
      - (到|回|找|搜索|搜|查找){poi_name}<place>{end}
  - means: nothing
    say: "{_}(附近|周边|旁边)的{_}(很|太|真|挺|都|是|不|了|好)[{_}]"
  - tool: nav_commander
    arguments: {action: navigate_to}
    say: "[<find>]<once>{poi_name}(附近|周边|周围|旁边)(的|有没有|有什么|有哪些){_}{end}"

sounds: [下一首, 上一首, 暂停, 继续播放, 取消导航, 导航回家, 导航去, 导航到, 打电话给, 紧急联系人, 第一个, 第二个, 第三个, 撤销, 暂停播放, 暂停音乐, 音乐, 新闻, 接电话, 挂电话]
