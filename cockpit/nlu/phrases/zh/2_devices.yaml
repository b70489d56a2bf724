# The car's devices, how people complain, and what this car lacks.
version: 1

lists:
  glass: 挡风玻璃|挡风|风挡|挡|档|风挡玻璃|挡玻璃|档风玻璃|档风|风窗|风窗玻璃|挡风窗
  face: 脸|面|头|人|脸部|面部|上身|上半身|头部|上面
  feet: 脚|腿|足|脚部|腿部|下面|脚下|下半身

words:
  filler.each: 都
  filler: 档位|挡位|两侧|两边|两个|两扇|两块|两
  device.ac_power: 空调|冷气|空调机|ac|a c|空调系统|制冷器|冷风机|制冷机
  device.heating: 暖气|暖风|热风|热空调|制热
  device.cooling: 冷风|冷空调|制冷
  device.ac_mode: 空调模式
  device.ac_mode choice.auto: 自动空调|空调[模式][开|调|打|切换|切|设|设置|改|换][到|成|为|回](自动|auto)[模式|挡|档]|空调的自动模式
  device.ac_mode choice.fan: 自然风|送风模式|空调通风|空调[的]通风模式
  device.ac_temp: 温度|气温|室温|度数|温控
  device.ac_temp ask: 多少度|几度
  device.ac_temp way.up: 升温|加温|(暖|暖和|热|温暖)(一点|点|一些|些|一点点|点儿)|(调|弄|变)(暖|暖和|热)|暖和起来
  device.ac_temp way.down: 降温|降降温|降下温|(凉|凉快|冷|凉爽)(一点|点|一些|些|一点点|点儿)|(调|弄|变)(凉|凉快|冷)
  device.ac_temp extreme.top: 最热|最暖|最暖和
  device.ac_temp extreme.bottom: 最冷|最凉|最凉快
  feeling device.ac_temp way.up: "[<very>](冷|冻)[死|死我|坏|得不行|得很|飕飕]|<very>(凉|冰)|[快]冻(僵|死我|手|脚)|不够(暖|暖和|热)|冷得(发抖|受不了|要命)"
  feeling device.ac_temp way.down: "[<very>](热|烫|闷热|燥热)[死|死我|坏|爆|得不行|得很]|不够(凉|凉快|冷)|热得(受不了|要命|出汗|冒汗)|热出汗"
  device.ac_fan: 风|风量|风速|风力|风扇|出风|出风量|送风|吹风|鼓风机|风机|风档|风级|风儿|风量值|风级别|空气流量|气流|吹风量|排风|风扇转速|送风量|进风量|风量档|出风速度|吹风速度|风扇速度|风的速度|风度
  device.ac_fan extreme.max: 吹(高|大|强)风|高风|强风|高速风
  device.ac_fan extreme.min: 吹(低|小|弱|微)风|低风|微风|弱风|低速风
  device.ac_fan extreme.mid: "[吹]中风|中速风"
  device.ac_fan set to: 风挡(调|开|打|设|设置|改)(到|成|为|至)
  device.airflow: 风向|吹风方向|出风方向|出风模式|吹风模式
  device.airflow choice.face: 吹[我|我的]<face>|(对着|朝|往|向|冲着|朝着|对准|对)[我|我的]<face>[上](吹|出风|吹风)|对着我吹|迎面吹|迎面出风|[出]风口吹<face>
  device.airflow choice.feet: 吹[我|我的]<feet>|(对着|朝|往|向|冲着|朝着|对准|对)[我|我的]<feet>[上](吹|出风|吹风)|[出]风口吹<feet>
  device.airflow choice.face_feet: 吹(脸|面|头)[和|加|跟|与|也|又][吹](脚|腿|足)|吹(脚|腿|足)[和|加|跟|与|也|又][吹](脸|面|头)|(脸|面)[和]脚[都|一起|一块|一块儿|同时]吹|上下[都|一起]吹
  device.airflow choice.windshield: 吹[前](窗|窗户|车窗|玻璃|<glass>)|[风](对着|朝|往)[前](窗|玻璃|挡风玻璃)[上]吹
  device.recirculation: 内循环|车内循环|室内循环|内部循环|空气内循环|内循|车内空气循环|空气[的]内部循环|循环内
  device.fresh_air: 外循环|车外循环|室外循环|外部循环|空气外循环|新风|外循|新鲜空气
  device.defrost_front: 除霜|除雾|去雾|化霜|去霜|除一下雾|除下雾|除个雾|除除雾|除一下霜|除霜器|除雾器|除霜除雾|除雾除霜|电除霜|挡风(加热|除雾|除霜)|(除|去|化)(个|下|一下)(霜|雾)|除冰|祛雾
  device.defrost_rear: 后[车]窗[玻璃][电](除霜|除雾|加热)|后[电](除霜|除雾)|后玻璃(除霜|除雾|加热)
  feeling device.defrost_front verb.on: (玻璃|车窗|窗户|前窗|前玻璃|前<glass>|挡风玻璃|车里|车内)[上][都|全|又|有点|有些|开始](起雾|有雾|有雾气|结霜|上雾|是雾|雾蒙蒙|起了雾|起霜|结冰|哈气)|起雾了|(前<glass>|挡风玻璃|前玻璃)[都]看不清
  feeling device.defrost_rear verb.on: 后[面|面的|边的](玻璃|车窗|窗|<glass>)[上][都|全|又|有点](起雾|有雾|结霜|上雾|是雾|结冰)
  device.defrost_front verb.on: (前<glass>|挡风玻璃|[前]玻璃|[前]车窗)[上]的(雾|雾气|霜)[给我](除|去|吹|清)(一下|掉|了|一除)
  device.windshield: 前<glass>|挡风玻璃|风挡|前玻璃
  device.rear_glass: 后<glass>
  device.fragrance: 香氛|香薰|香熏|香水|[智能]香氛(器|机|系统)|香薰机|车载香氛|智能香氛|香味|香芬

  device.fragrance verb.on: (香氛|香薰|香水)来(一点|点|一些)
  device.seat: 座椅|座位|椅子|椅|坐椅|座子|坐垫|座垫|屁股
  device.heat: 加热|热一热|暖一暖|加热器|电加热|加加热|加下热|加个热|热起来|暖起来|加(点|一下|一点)热|加一加热
  device.vent: 通风
  device.seat_heat: (座椅|座位)(制热|暖风|取暖|加温|发热)|暖座|(座椅|座位)(靠背|坐垫)加热|座椅电加热
  device.seat_vent: (座椅|座位)(吹风|制冷|散热|透气|换气|凉风|排风)
  device.seat_massage: 按摩|按摩器|按按摩|按个摩|按一下摩|按下摩|按摩椅
  device.slide way.more: (往|向|朝)前[面|边][移|挪|移动|挪挪|挪一挪]|前移|靠前
  device.slide way.less: (往|向|朝)后[面|边][移|挪|移动|挪挪|挪一挪|退]|后移|靠后
  device.seat_slide extreme.min: (座椅|座位|椅子)(退|调|挪|移|推)到最后[面]
  device.seat_slide extreme.max: (座椅|座位|椅子)(调|挪|移|推)到最前[面]
  device.seat_recline: 靠背|椅背|靠背角度
  device.seat_recline way.more: 后仰|(往|向)后(躺|仰|倒|靠)|(靠背|椅背)[都|再|也|给我|帮我|稍微][调|放](往|向|朝)后[躺|仰|倒|靠]|(靠背|椅背|座椅|椅子|座位)(放倒|放躺)
  device.seat_recline way.less: (靠背|椅背)[都|再|也|给我|帮我|稍微][调](往|向|朝)前|(靠背|椅背|座椅|椅子|座位)[给我](调直|立起|竖起|立直|扶起|直)
  device.seat_recline extreme.max: (靠背|椅背|座椅|椅子|座位)(放平|躺平|放到(最低|最平|底))|放平(座椅|靠背)
  set device.seat_recline way.more: 放倒(座椅|靠背)
  set device.seat_recline way.less: 调直(座椅|靠背)
  device.strength: 强度|力度|等级|级别|力道
  device.steering: 方向盘

  device.window: 车窗|窗|窗户|窗子|玻璃|车玻璃|车窗玻璃|窗玻璃|侧窗|车窗户|玻璃窗|门窗|门玻璃|车门玻璃|窗口
  zone.rear device.window: 后[车]窗|后窗户|后玻璃
  zone.rear device.door_open: 后[车]门
  zone.rear device.seat: 后座椅
  device.sunroof: 天窗|全景天窗|顶窗|车顶窗|车顶天窗|天窗玻璃
  device.sunshade: 遮阳帘|遮光帘|天幕|天窗帘|窗帘|遮阳幕|帘子|天幕帘|遮阳|防晒帘|顶棚帘|天幕遮阳帘|卷帘|全景天幕
  device.frunk: 前备箱|前备厢|前(行李|储物)(箱|厢)
  device.trunk: 后备箱|后备厢|尾门|尾箱|行李箱|行李厢|后背箱|后尾门|后尾箱|后车厢|后箱|后盖|后备箱(门|盖)|后背门|背门|行李舱|后舱门
  device.door_open: 车门|门|侧门|滑门|侧滑门
  device.door_latch: 车锁|门锁|车门锁|中控锁
  device.doors_locked verb.lock: 锁车|锁[一]下车|锁[上|好]车|车[子](锁|上锁|锁上|锁好)|(全车|整车|车辆)(上锁|落锁|锁定|闭锁)
  device.doors_locked verb.unlock: 解锁(车|车辆|汽车|全车|整车)|开[一]下锁|(车|车子|车辆|全车|整车)解锁
  verb.lock device.door_open: 锁[一下|下|上|好]车门
  verb.unlock device.door_open: 解锁车门
  device.window_lock: 车窗锁|窗锁
  verb.unlock device.window_lock: (解除|解开|取消)车窗(锁|锁定)
  verb.lock device.window_lock: (车窗|窗户)锁(上|住|好|起来|定)
  device.charge_port: 充电口|充电盖|充电口盖|充电口盖板|充电接口
  verb.off device.charge_port: 充电口[盖]盖(上|好)
  device.charge_limit: 充电(上限|限值|限制|目标)|目标电量
  set device.charge_limit to: "[电|电量|电池]充[电]到"
  device.battery_percent ask: "[电](充到(多少|百分之几)了|充了多少)"
  verb.on device.child_lock: 上[个|一下](儿童锁|童锁)|(儿童锁|童锁)上一下
  device.child_lock: 儿童锁|童锁|儿童安全锁|儿童保护锁|安全锁
  device.mirrors_folded: 后视镜|倒车镜|反光镜|倒后镜|外后视镜|耳朵|车外后视镜|侧视镜

  device.headlights: 大灯|车灯|前灯|前大灯|车大灯|前照灯|近光灯|近光|头灯|车头灯|前车灯|(车头|前面|前照|前)[的]大灯|近光大灯
  device.high_beam: 远光灯|远光
  verb.off device.high_beam: (切|换|变|切换|改)[到|成|回|为]近光[灯]
  device.hazard_lights: 双闪|双闪灯|双跳|双跳灯|危险(报警|警示|警告)灯|警示灯|应急灯
  verb.on device.hazard_lights: 打[个|一下|上]双闪[灯]|双闪[灯]打(上|起来|一下)
  verb.on device.high_beam: 打[个|一下|上]远光[灯]
  device.colour: 颜色
  choice.white: 白色|白的
  choice.red: 红色|红的
  choice.orange: 橙色|橘色
  choice.green: 绿色|绿的
  choice.blue: 蓝色|蓝的
  choice.purple: 紫色|紫的
  device.screen: 屏幕|中控屏|大屏|显示屏|中控屏幕|主屏
  feeling device.screen_brightness way.less: (屏幕|中控屏|大屏)<very>(晃眼|刺眼)
  device.brightness: 亮度
  device.brightness way.more: 亮|调亮|变亮
  device.brightness way.less: 暗|调暗|变暗
  device.brightness extreme.max: 最亮
  device.brightness extreme.min: 最暗
  device.fog_lights: 雾灯|前雾灯|后雾灯|前后雾灯|防雾灯
  device.position_lights: 示廓灯|示宽灯|位置灯|小灯|轮廓灯|廓灯|驻车灯
  device.exterior_lights: (所有|全部)[的](车灯|车外灯|外灯)|车外灯|车外灯光|外部灯光|外灯
  device.ambient_light: 氛围灯|气氛灯|环境灯|氛围灯光|氛围照明|氛围光
  device.reading_light: 阅读灯|顶灯|车顶灯|室内灯|车内灯|室内顶灯|读书灯|顶棚灯|内灯|照明灯|车内照明|车(内|里)的灯|车内灯光
  device.light: 灯|灯光
  device.wipers_on: 雨刮|雨刷|雨刮器|雨刷器|刮水器|刮雨器
  device.wiper_speed: (雨刮|雨刷)[器][的](速度|频率|挡位|档位)

  device.regen: (能量|动能|制动能量|制动|刹车能量|电量)(回收|回馈)|再生制动|回收力度
  device.regen extreme.max: 单踏板[模式]
  device.suspension: 悬架|底盘|悬挂|空气悬架|空气悬挂|避震|减震|空悬|(悬架|悬挂)(软硬|硬度|刚度|阻尼)
  choice.comfort: 舒适|软|柔软|最软|偏软|较软
  choice.sport: 运动|硬|最硬|偏硬|较硬
  choice.eco: 节能|经济
  choice.snow: 雪地
  device.drive_mode: 驾驶模式|行驶模式
  device.drive_mode choice.eco: (节能|经济|省电|省油|eco)模式
  device.drive_mode choice.sport: "[上]运动模式"
  device.drive_mode choice.comfort: 舒适模式
  device.drive_mode choice.snow: 雪地模式
  choice.standard: 标准|正常|普通|默认

  device.volume: 音量|声音|声|声响|声量|音|响度|主音量|音量值|音量控制|噪音|(电影|电视剧)[的](音量|声音)
  device.volume way.more: 大声|大点声|大点儿声|响|响亮|放声
  device.volume way.less: 小声|小点声|小点儿声|轻声|轻点声|安静(一点|点|些|一些)
  feeling device.volume way.less: "[<very>]吵[死|死我]|震耳朵|太响"
  feeling device.volume way.more: "[什么也|几乎|有点|都|根本](听不清|听不见|听不到|听不清楚)[你|你说话|你说的|你说什么]|不够响"
  device.player: 音乐|媒体|多媒体|音响|音箱|喇叭|扬声器|播放器|音乐播放器|歌|歌曲|音频|蓝牙音乐|这首歌|笑话|故事|新闻|节目|有声书|播客|相声
  device.radio: 收音机|电台|广播
  device.muted: 静音|静掉|消音|禁音|无声|安静|静一静|静下音|静个音|保持沉默|安静模式|静音模式
  device.muted verb.on: (不要|别|停止)(说话|出声|发声|发出声音|吵)|不想要声音|不要声音|(不要|别|停止)(回应|回答|响)|我不想要声音|闭麦
  device.guidance_volume: 导航[的](音量|嗓门|声音|说话声音|说话声|语音|播报|声|语音播报|播报声音|播报音量)
  verb.off device.guidance_volume: 导航[声音|语音|播报]静音
  verb.on device.guidance_volume: 导航取消静音|取消导航静音
  device.video_playing: 视频
  device.speed_kmh: 车速|时速|行驶速度
  device.battery_percent: "[剩余|电池]电量"
  device.fuel_percent: "[剩余]油量"
  device.range_km: "[剩余]续航[里程]"
  device.odometer_km: 总里程|总公里数|行驶里程|里程表
  device.outside_temp: (车外|室外|外面|外边|外头)[的](温度|气温)
  device.outside_temp ask: (车外|室外|外面|外边|外头)[现在][有|是](多少度|几度|冷不冷|热不热)
  device.tyre_kpa: 胎压|轮胎压|轮[的]胎压|轮胎[的](气压|压力)
  device.tyre_kpa ask: 胎压(正常吗|正不正常|够不够)

  feeling scene.stuffy: "[<very>](闷|憋|憋闷|气闷|闷得慌|憋得慌)[死|死我|得很]|空气[<very>](不好|差|不太好|浑浊|不新鲜|不流通)|(喘|透)不(过|上)[来]气"
  feeling scene.motion_sickness: "[<very>](晕车|想吐|头晕|恶心|反胃)|<very>晕|快吐"
  scene.motion_sickness: (防晕车|晕车|晕车舒缓|防晕)模式|防晕车

  rival.ac_temp: 冰箱|车载冰箱|冷暖箱|冷藏箱|保温箱|冷藏|冷冻|杯架|电池|水温|热水器|烤箱|水箱|发动机|机油|轮胎|卧室|客厅|厨房|房间|家里
  rival.volume:
    - 通话|电话(音量|声音|的声音)|铃声|耳机|蓝牙耳机|车外扬声器|提示音|警示音|报警音|按键音|播报|语音|头枕音响|麦克风|电视|闹钟|声浪
  lacking:
    - (锁车|解锁|开门|关门|上锁|落锁|开机|倒车)[的](声音|音|音效|音量|提示音|鸣笛|反馈)
    - 车机|手机|桌面|壁纸|应用|地图|天气|k歌|游戏|里程
    - 屏|仪表|仪表盘|仪表屏|娱乐屏|吸顶屏|hud|抬头显示|投屏|蓝牙|wifi|热点|无线充电|行车记录仪|记录仪|摄像头|三六零|360|全景影像|全景环视|倒车影像|雷达|流媒体|相机|相册
    - 转向灯|尾灯|刹车灯|日行灯|迎宾灯|台灯|后雨刮|后雨刷|后雨刮器|玻璃水|内后视镜|引擎盖|机盖|油箱盖|加油口|手套箱|车库门|遮阳板
    - 腰托|腿托|脚托|头枕|扶手|扶手台|桌板|小桌板|踏板|尾翼|安全带|安全气囊|手刹|巡航|自动驾驶|辅助驾驶|自动泊车|车道保持|车身稳定系统|自动驻车|驻车舒享|陡坡缓降|低速(提示|警示|行驶|报警)音
    - (开车|越野|小憩|休息|露营|观影|洗车|宠物|白天|夜间|黑夜|儿童|影院|午休)模式|空气净化|净化器|负离子|咖啡
    - 吹(脸|面|脚|腿|足)[和|加]吹(窗|玻璃)|吹(窗|玻璃)[和|加]吹(脸|面|脚|腿|足)|吹(脚|脸|面|足)除(霜|雾)
  aspect:
    - 升降
    - 自动模式|自动风|自动档|自动挡
    - 页面|界面|页|设置页|菜单|选项|设置项|色|色温|主题|效果|音效|角度|高度|速度|灵敏度|时间|时长|浓度|类型|提醒|提示|报警|预警|联动|同步|律动|自适应|记忆|延时|感应|手动|auto
    - 扫风|摆风|出风口|风口|除湿|干燥|循环|低音|高音|中音|均衡器|翘起|翘角|开机|复位|设定页|透明度|坐姿
  other: (快速|极速|急速|一键|最大|强力|迅速)(降温|制冷|制热|升温|取暖)
  lacking mode: 通风模式|空调换气|空调[的](扫风|除湿|同步|节能)
  lacking set: (风速|风量|风力)[调到|调成|调为|设为|改为|改成]自动
  aspect set: 移|移动|滑动|挪|挪挪|放倒|放平|躺平|调直|旋转|转向|复原|(往|向|朝)(左|右|里|外)[面|边]
  device.door_open verb.lock: "[车]门锁(上|好|住|起来|定|一下|死)"
  device.door_open verb.lock done: "[车]门锁了"
  device.doors_locked ask: "[车][门]锁(了没|了没有|没锁|好了没)"
  device.wipers_on verb.on: 刮(一下|下|刮)(玻璃|雨|雨水|雨刮)
  zone.driver device.seat: 主驾座椅|主驾驶座椅|驾驶座椅
  zone.passenger device.seat: 副驾座椅|副驾驶座椅

# Common words, which are tried first for what a recogniser wrote.
sounds:
  - 切换到|切换成|调|调为|设为|设置|为|成|档|帮我|给我|我要|我想|一下|开|关|开启|给|风速|声音|有点|太|了|的|吧|两|打电话
  - (大|小|高|低)一点|关了|关一下|开一下|太热了|太冷了|好热|好冷|折叠|展开|前排|后排|降下车窗|升起车窗|打开雾灯|(打开|关闭)(后备箱|遮阳帘)
  - 还有多久到|还有多久|还有多远|前面堵不堵|这是什么歌|去公司|导航去公司|换一首|我想听|停止导航|退出导航
  - 通风|按摩|除雾|内循环|外循环|氛围灯|雨刮|方向盘|后视镜
  - 请|把(车门|车窗|天窗|空调|温度|音量|声音)|公司|回家|播放音乐|请静音
  - 是|对|好|行|不|别|确定|确认|是的|好的|可以|没错|取消|算了|不要|不用|停止|停下|停
  - 把|度|挡|锁|窗|到|最大|最小|最高|最低|一点|升起|降下
  - (十六|十七|十八|十九|二十|三十)|(一|二|两|三|四|五|六|七)(挡|度)|一半|百分之|分钟
  - 锁上|关上|关掉|吹脸|吹脚|吹窗|升温|降温|静音|大声|小声|香氛|车门|除霜|加热|前排车窗|后排车窗|所有车窗|打开雨刮|打开大灯|打开香氛|打开除雾|折叠后视镜|温度调到|风量调到|音量调到|空调调到
  - 开窗|关窗|开门|关门|调高|调低|调大|调小|调到|调成|座椅加热|座椅通风|座椅按摩|方向盘加热|打开车窗|关闭车窗|打开天窗|关闭天窗|打开空调|关闭空调
hints: [打开, 关闭, 空调, 温度, 调到, 风量, 三挡, 车窗, 天窗, 主驾, 副驾, 座椅加热, 后备箱, 遮阳帘, 音量, 导航, 播放, 有点冷]
