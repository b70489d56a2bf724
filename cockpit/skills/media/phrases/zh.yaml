# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - tool: media_manager
    arguments: {intent: replay}
    say: "[这首[歌]|刚才那首[歌]]([从头]再(放|播|听|来|播放)|重(放|播)|重新(放|播|播放)|从头(放|播|播放))(一遍|一次)[这首[歌]]|重播[这首[歌]]|(从头|重新)(播放|放)[这首[歌]]"
  - tool: media_manager
    arguments: {intent: shuffle_off}
    say: (关闭|取消|关掉|不要|别)随机[播放][模式][了]|随机播放(关了|关掉|关闭)|[切换到|切换成|改成|换成|按]顺序播放[模式]
  - tool: media_manager
    arguments: {intent: shuffle_on}
    say: "[<music>|打开|开启|切换到|切换成|改成|换成]随机(播放|放)[模式]"
  - tool: media_manager
    arguments: {intent: repeat_off}
    say: (关闭|取消|关掉|不要|别)(单曲循环|列表循环|循环播放|循环)[模式][了]|(单曲循环|循环播放)(关了|关掉|关闭|取消)
  - tool: media_manager
    arguments: {intent: repeat_all}
    say: "[<music>|打开|开启|切换到|切换成|改成|换成](列表|歌单)循环[播放][模式]"
  - tool: media_manager
    arguments: {intent: repeat_track}
    say: "[<music>|这首[歌]|打开|开启|切换到|切换成|改成|换成](单曲循环[播放]|循环播放|重复播放)[模式|这首[歌]]"
  - tool: media_manager
    arguments: {intent: next}
    say:
      - "[播放|放|播|听|来|换|切|切换|切换到|切到|换到|跳到|跳转到|换成]下(一首|首|一曲|一个|一集|一章|一条|一台)[<audio>]"
      - 切歌|换歌|换(个|一个|首|一首|点)[他的|她的](别的|其他的|其他)[<music>]|(换|切)(一首|首|一曲|个|一个|一下)<music>|换(一首|首|一曲|一条|个台|台|个频道|个电台)|跳过[这首|这一首|这个][<music>]|[我]不(喜欢|想听)这首[歌][了][,][换一首]|<music>下一(首|曲)
  - tool: media_manager
    arguments: {intent: previous}
    say: "[播放|放|播|听|来|换|切|切换|切换到|切到|换到|跳到|回到|返回|换回](上|前)(一首|首|一曲|一个|一集|一章|一条)[<audio>]|<music>上一(首|曲)"
  - tool: media_manager
    arguments: {intent: pause}
    say:
      - 暂停[一下|一会|一会儿|会|下][<audio>]|(停止|关闭|关掉|关|停掉|停|退出|结束|关了|关上)<once>[播放]<audio>[播放]
      - <audio>[播放][给我|先](暂停|停止|关闭|关掉|关|停掉|停|停下|停一停|关上)[一下|了]|[我](不想|不要|不|别|不用)[再](听|放|播|播放|唱)[这首][<audio>]了|别再(放|播放)[这首]<music>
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
      - "[现在|我们][正在|在](播放|放|播|听)[的](什么|啥)[<music>]|[现在[放|播]的][这首歌|这][是]谁唱的|谁在唱[歌]|(什么|啥)歌|(识别|告诉我)[正在播放的]这首<music>[的名字]"
  - tool: infotainment_control
    arguments: {device: mute, action: "on"}
    say: "[你][保持|设定|设置|打开|开启](静音|安静)[模式|状态][,](直到|一直到){_left}"
  - tool: media_manager
    arguments: {intent: play_music, keyword: 我喜欢的音乐}
    alone: true
    say: <open>[我][最](喜欢|爱听|常听)的<music>|[我]最(喜欢|爱听)的<music>
  - tool: infotainment_control
    arguments: {device: video, action: "on"}
    say: (播放|放|播|看|继续播放)[个|一下|一个|会儿]视频[看看|看]
  - means: unsupported
    say:
      - (快进|快退|倍速|收藏)[{_}]
      - (播放|放|播|看|观看|打开)[{_}](电影|电视剧|纪录片|动画片|综艺|晚会|春晚|视频的{_}|mv)[第{_}]|(我想|我要|想)看{_}
      - "[{_}](天气|天气预报|气温|空气质量)[{_}](怎么样|怎样|如何|吗|多少|多少度)|[查询|查一下|查|看看|播报][今天|明天|{_}的]天气[预报]|[{_}](会|有没有|会不会)下(雨|雪)[吗]"
  - tool: media_manager
    arguments: {intent: play_news}
    say: ["(<play>|来|打开|播报)[<some>]新闻", "(<play>|来|播报)[<some>]{keyword}(新闻|资讯)[听听]", "[今天]有(什么|啥)新闻[[,](播|放|念)一下]"]
  - tool: media_manager
    arguments: {intent: play_audiobook}
    say:
      - "[继续|恢复](<play>|来|打开|讲|读|继续)[<some>|本|一本][我的]<book>[解解闷|听听|{keyword}]"
      - "[继续|恢复](<play>|来|讲)[<some>]{keyword}[的]<book>"
  - tool: media_manager
    arguments: {intent: play_music, source: radio}
    say:
      - "[继续](<play>|打开|开|开启|切换到|切到)<once>(收音机|广播|电台|fm)[广播]"
      - "[<play>|打开|设置|调到|切换到|切到](调频|调幅|fm|am){keyword}"
      - (<play>|打开|调到|切换到)<once>{keyword}(电台|广播|频道){end}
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
      # After 播放, a lone 下 or 点 may as well begin the title.
      - (整|来)(点|些){style}|(整|来)点儿{keyword}|整点{keyword}(音乐|歌){end}|播放(下|点)({style}|{keyword}{_}(的{_}|<music>){end})
      - (<queued>|)((播|放|听|唱|(我想|我要|想)听)<some>|<play><a_few>)[歌曲|作品]{keyword}[这首歌|这首歌曲|这张专辑][给我听|给我听听|听听]
      - (<queued>|)(播放|点播|收听|演奏|随机播放|循环播放|单曲循环|开始播放|继续播放|(我想|我要|我想要|我能|想|要|我们|让我们|让我)(听听|听|播放|播|放))[<a_few>][歌曲|作品]{keyword}[这首歌|这首歌曲|这张专辑][给我听|给我听听|听听]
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
