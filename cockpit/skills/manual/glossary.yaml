# How drivers speak, and how manuals do. English words match in any inflection.
version: 1

# Each line is one thing, under all its names.
parts:
  - bonnet|hood|engine cover|engine lid|引擎盖|发动机盖|机盖|前机舱盖|机舱盖|前舱盖|发动机罩|发动机舱盖|前盖|车头盖
  - boot|trunk|luggage compartment|luggage area|cargo area|load area|dicky|dickey|tailgate|tail gate|liftgate|hatch|后备箱|后备厢|行李箱|行李厢|尾箱|后尾箱|尾门|后背门|掀背门
  - tyre|tire|轮胎|车胎|轱辘
  - tyre pressure|tire pressure|inflation pressure|air pressure|胎压|轮胎压力|轮胎气压|充气压力
  - tyre pressure monitor|tire pressure monitor|tyre pressure sensor|tire pressure sensor|tpms|胎压监测|胎压报警|胎压传感器
  - flat tyre|flat tire|puncture|blowout|爆胎|扎胎|补胎|轮胎漏气
  - spare wheel|spare tyre|spare tire|stepney|备胎|备用轮胎|备用车轮
  - tyre repair kit|tire repair kit|puncture repair kit|tyre sealant|tire sealant|补胎套装|补胎工具|补胎液
  - wheel nut|lug nut|wheel bolt|lug bolt|车轮螺栓|车轮螺母|轮胎螺丝|轮毂螺丝|轮胎螺栓
  - wheel cover|hubcap|hub cap|wheel trim|轮毂盖|轮罩
  - rim|alloy wheel|轮毂|轮辋|轮圈
  - tread|胎纹|胎面|花纹
  - tyre rotation|tire rotation|rotate tyre|rotate the tyre|rotate tire|rotate the tire|轮胎换位|轮胎对调|轮胎调位
  - wheel alignment|tracking|四轮定位|车轮定位
  - snow chain|tyre chain|tire chain|防滑链
  - winter tyre|winter tire|snow tyre|snow tire|冬季轮胎|雪地胎|雪地轮胎|冬季胎
  - jack|千斤顶
  - engine|发动机|引擎
  - engine oil|motor oil|机油|发动机油|发动机机油
  - dipstick|dip stick|机油尺|机油标尺|油尺
  - coolant|antifreeze|anti freeze|radiator fluid|冷却液|防冻液|水箱水
  - brake fluid|brake oil|制动液|刹车油|刹车液
  - transmission oil|transmission fluid|gearbox oil|gear oil|transaxle oil|变速箱油|变速器油|齿轮油
  - power steering fluid|steering fluid|转向助力液|助力油|转向液
  - washer fluid|screenwash|screen wash|wiper fluid|wiper water|玻璃水|洗涤液|清洗液|雨刮水
  - refrigerant|ac gas|freon|制冷剂|冷媒|雪种|氟利昂
  - adblue|diesel exhaust fluid|urea|尿素
  - fuel|petrol|gasoline|gas|燃油|汽油
  - diesel|柴油
  - cng|lpg|natural gas|天然气
  - towing capacity|trailer weight|towing weight|tow weight|towing limit|trailer load|牵引质量|拖车重量
  - car and trailer weight|gross train weight|gross combination weight|combined weight
  - hitch load|nose weight|tongue weight|tongue load|tow ball load
  - gross weight|gross vehicle weight|gvwr|总质量
  - displacement|engine size|排量
  - fuel tank|gas tank|petrol tank|fueltank|油箱|燃油箱
  - fuel lid|fuel flap|fuel door|fuel cap|gas cap|petrol cap|filler flap|fuel filler|油箱盖|加油口|燃油加注口|加油盖
  - fuel economy|fuel consumption|fuel efficiency|mileage|mpg|油耗|耗油量
  - distance to empty|driving range|续航|续航里程|可续航里程
  - spark plug|火花塞
  - air filter|air cleaner|空气滤芯|空气滤清器|空滤
  - cabin filter|cabin air filter|pollen filter|ac filter|空调滤芯|空调滤清器|空调滤|空调格
  - oil filter|机油滤芯|机油滤清器|机滤
  - timing belt|cam belt|正时皮带
  - timing chain|正时链条
  - battery|电池|蓄电池|电瓶|小电瓶
  - traction battery|high voltage battery|drive battery|动力电池|大电池|电池包|高压电池
  - charging cable|charging plug|charging gun|charge connector|充电枪|充电线|充电电缆|充电线缆
  - charging port|charge port|charging flap|充电口|充电接口|充电盖|充电插座
  - fast charging|rapid charging|dc charging|快充|快速充电|直流充电
  - wireless charging|wireless charger|charging pad|无线充电|无线充
  - jump start|jump lead|jumper cable|booster cable|jumpstart|搭电|跨接|搭火|搭线
  - fuse|保险丝|熔断器
  - fuse box|fusebox|保险盒|保险丝盒
  - bulb|globe|灯泡
  - headlight|headlamp|head lamp|head light|大灯|前大灯|前照灯|车头灯
  - high beam|main beam|full beam|brights|远光|远光灯
  - low beam|dipped beam|dip beam|近光|近光灯
  - fog light|fog lamp|雾灯
  - daytime running light|daytime running lamp|drl|日行灯|日间行车灯
  - parking light|parking lamp|park lamp|position lamp|sidelight|示宽灯|示廓灯|位置灯|小灯
  - turn signal|turn indicator|side indicator|direction indicator|blinker|转向灯|转向指示灯|方向灯
  - hazard|hazard light|hazard warning|emergency flasher|four way flasher|双闪|双跳|危险警告灯|危险报警灯|危险警报灯|危险报警闪光灯|应急灯
  - interior light|interior lamp|roof lamp|dome light|cabin light|reading light|map light|ceiling light|阅读灯|顶灯|车内灯|室内灯
  - ambient light|mood light|氛围灯
  - warning light|warning lamp|indicator light|indicator lamp|telltale|tell tale|警告灯|故障灯|指示灯|报警灯|警示灯
  - dashboard|dash|instrument cluster|instrument panel|cluster|仪表|仪表盘|仪表板|组合仪表
  - touchscreen|touch screen|centre display|center display|infotainment|head unit|stereo|中控屏|大屏|车机|中央显示屏|中控
  - head up display|hud|抬头显示
  - odometer|trip meter|trip computer|里程表|行程信息|小计里程
  - tachometer|rev counter|转速表
  - wiper|windscreen wiper|windshield wiper|雨刮|雨刷|雨刮器|雨刷器|刮水器
  - wiper blade|雨刮片|雨刷片|雨刮条
  - rain sensor|rain sensing|automatic wiper|自动雨刮|自动雨刷|雨量感应
  - windscreen|windshield|front glass|挡风玻璃|前挡|风挡
  - window|车窗|窗户
  - sunroof|moonroof|sun roof|panoramic roof|天窗
  - sunshade|sun blind|遮阳帘
  - sun visor|visor|遮阳板
  - mirror|rear view mirror|rearview mirror|后视镜|反光镜|倒车镜
  - door|车门
  - child lock|child safety lock|childproof lock|child proof lock|儿童锁|童锁|儿童安全锁
  - child seat|baby seat|child restraint|car seat|crs|booster seat|儿童座椅|安全座椅|儿童安全座椅|婴儿座椅|儿童约束
  - isofix|lower anchor|latch anchor
  - child|children|kid|toddler|baby|infant|儿童|小孩|孩子|宝宝|小朋友|婴儿|娃
  - pregnant|pregnancy|孕妇|怀孕|孕期
  - seat belt|seatbelt|safety belt|安全带
  - airbag|air bag|srs|气囊|安全气囊
  - seat|座椅|座位
  - rear seat|back seat|rear bench|后排座椅|后座
  - front passenger|passenger side|副驾|副驾驶|前排乘客
  - headrest|head rest|head restraint|头枕
  - seat heating|seat heater|heated seat|seat warmer|座椅加热
  - seat ventilation|ventilated seat|cooled seat|座椅通风
  - massage|按摩
  - lumbar|腰托|腰部支撑|腰靠
  - steering wheel|方向盘|转向盘
  - heated steering wheel|steering wheel heating|steering wheel heater|方向盘加热
  - horn|honk|喇叭|鸣笛
  - brake|刹车|制动
  - brake pad|brake lining|刹车片|制动片|制动衬块|摩擦片
  - brake disc|brake rotor|刹车盘|制动盘
  - parking brake|park brake|handbrake|hand brake|emergency brake|e brake|epb|手刹|电子手刹|驻车制动|电子驻车
  - auto hold|autohold|brake hold|自动驻车
  - abs|anti lock|antilock|防抱死
  - stability control|esp|esc|traction control|车身稳定|电子稳定
  - hill hold|hill start assist|hill assist|坡道辅助|上坡辅助
  - hill descent|hdc|陡坡缓降
  - accelerator|gas pedal|throttle|油门|加速踏板
  - clutch|离合|离合器
  - gearbox|transmission|transaxle|变速箱|变速器
  - gear lever|gear stick|shifter|gearshift lever|挡把|档把|换挡杆|挡杆
  - paddle shifter|shift paddle|换挡拨片
  - four wheel drive|all wheel drive|4wd|awd|4x4|四驱
  - differential lock|diff lock|差速锁
  - air suspension|空气悬架|空气悬挂
  - launch control|弹射起步
  - start stop system|auto start stop|idle stop|自动启停
  - cruise control|adaptive cruise|巡航|定速巡航|自适应巡航
  - lane keeping|lane assist|lane departure|车道保持|车道辅助|车道偏离
  - blind spot|盲区|盲点
  - automatic emergency braking|autonomous emergency braking|aeb|自动刹车|主动刹车|紧急刹车辅助
  - parking sensor|park assist|parking aid|reversing sensor|reverse sensor|倒车雷达|泊车雷达|泊车辅助
  - reversing camera|reverse camera|backup camera|rear view camera|rear camera|surround view|倒车影像|全景影像|环视
  - self parking|automatic parking|自动泊车
  - night vision|夜视
  - dashcam|dash cam|行车记录仪|记录仪
  - regenerative braking|regen|energy recovery|能量回收|动能回收
  - key|key fob|fob|remote key|钥匙|遥控器
  - keyless|push button start|smart key|无钥匙
  - remote start|远程启动
  - immobiliser|immobilizer|anti theft|burglar alarm|防盗
  - air conditioning|air conditioner|aircon|air con|ac|a c|hvac|climate control|空调|冷气
  - blower|鼓风机|风量|风速
  - recirculation|recirculate|内循环
  - defrost|defroster|demist|demister|defog|defogger|除雾|除霜
  - air vent|vent|出风口|风口
  - power socket|power outlet|12v socket|12v outlet|12 volt socket|accessory socket|cigarette lighter|点烟器|电源插座|12v电源
  - usb|memory stick|pen drive|flash drive|thumb drive|u盘|优盘
  - bluetooth|蓝牙
  - carplay|android auto|carlife|hicar
  - wifi|wi fi|hotspot|热点|无线网
  - software update|ota|firmware|系统升级|软件升级|系统更新|远程升级
  - glove box|glovebox|glove compartment|手套箱
  - cup holder|cupholder|杯托|杯架
  - fridge|refrigerator|冰箱
  - roof rack|roof rail|roof box|roof load|行李架|车顶架
  - trailer|caravan|camper|挂车|房车
  - tow hook|towing eye|tow eye|towing hook|拖车钩|牵引环|拖钩|牵引钩
  - tow|拖车|牵引
  - warning triangle|三角牌|三角架|三角警示牌|三角警告牌
  - safety vest|reflective vest|hi vis|反光背心|反光衣|安全背心
  - first aid|急救包
  - fire extinguisher|灭火器
  - floor mat|mat|脚垫|地板垫|地垫
  - vin|chassis number|chassis no|vehicle identification number|车架号|车辆识别代码|车辆识别号
  - obd|diagnostic port|diagnostic connector|诊断接口|诊断插座
  - warranty|guarantee|保修|质保|三包
  - insurance|车险|保费
  - roadside assistance|road assistance|breakdown assistance|breakdown service|道路救援
  - helpline|help line|hotline|customer care|customer service|customer assistance|toll free|客服|热线
  - running in|run in|break in|breaking in|磨合
  - ground clearance|离地间隙
  - wheelbase|wheel base|轴距
  - turning circle|turning radius|转弯半径|转弯直径
  - torque|扭矩|扭力|力矩
  - top speed|maximum speed|max speed|max. speed|top track speed|最高车速|最高时速|最大设计车速
  - kerb weight|curb weight|empty weight|unladen weight|整备质量|车重|自重
  - octane|ron|标号|辛烷值
  - paint|paintwork|车漆|漆面|油漆
  - leather|真皮|皮革|皮座椅
  - clock|时钟
  - car wash|洗车|洗车机
  - radiator|cooling system|水箱|散热器|冷却系统
  - antenna|aerial|天线

# What is done to them.
acts:
  - turn off|switch off|shut off|disable|deactivate|关掉|关闭|关上|停用|禁用|解除
  - turn on|switch on|enable|activate|打开|开启|启用|激活
  - release|disengage|松开|释放|放开
  - replace|change|swap|renew|replacement|更换|换
  - adjust|adjustment|move|调节|调整|调
  - check|inspect|检查|查看
  - clean|wash|清洁|清洗|洗|擦
  - top up|refill|add|fill up|添加|加注|补充
  - install|fit|mount|attach|安装|装
  - remove|take off|take out|detach|拆卸|拆下|拆除|取下|拆
  - fold|put down|折叠|放倒|放平|收起

words:
  - dim|dimmer|brighter|brightness|illumination|亮度|调暗|调亮
  - spray|squirt|喷水
  - fume|pollution|exhaust gas|尾气
  - first|1st
  - second|2nd
  - third|3rd
  - rating|rated|额定
  - break down|breakdown|抛锚|坏在路上
  - gas station|petrol station|fuel station|加油站
  - search engine|搜索引擎
  - 前面|前边|前
  - 后面|后边|后
  - 冬天|冬季|天冷|寒冷
  - refuel|refuelling|fill the tank|加油
  - located|location|kept|stored|stowed|where|位于|位置|在哪|放在哪
  - service|servicing|maintenance|保养|维护
  - fault|malfunction|failure|broken|not working|故障|失灵|坏
  - illuminate|light up|come on|stay on|glow|lit|点亮|亮起|亮|常亮
  - flash|blink|闪烁|闪
  - beep|buzzer|chime|audio warning|audible|蜂鸣|提示音|报警音
  - overheat|too hot|过热|开锅|温度高
  - discharged|dead|drained|亏电|没电|电量低|电量耗尽|电量不足
  - lock|锁止|闭锁|上锁|锁车|锁
  - unlock|解锁|开锁
  - lose|lost|loss|丢失|丢|遗失
  - capacity|volume|容量|容积
  - minimum|min|least|最小|最少|最低
  - maximum|max|most|最大|最多|最高
  - load|weight|载荷|载重|承重|重量
  - slope|hill|gradient|incline|坡道|斜坡|坡
  - flood|deep water|wade|through water|涉水|积水|水坑
  - crash|collision|accident|碰撞|撞车|车祸|事故
  - vibrate|vibration|shake|shudder|judder|wobble|pulsate|振动|抖动|震动|抖
  - noise|squeal|squeak|噪声|噪音|异响|吱吱响|尖叫
  - stuck|bogged|陷入|陷在|陷进
  - needle|pointer|gauge|指针
  - soap|detergent|洗洁精|肥皂
  - smell|odour|odor|异味|怪味|味道|臭味
  - amber|yellow|orange|黄色|琥珀色
  - tired|fatigue|drowsy|sleepy|疲劳|犯困|打瞌睡
  - phone|mobile|cell phone|手机
  - 挡位|档位
  - 挡|档

# What drivers say, as a pattern, and what a manual calls it in English and in Mandarin.
means:
  - ['(?:an? |the )?(?:oil ?can|genie.?s? lamp|aladdin.?s? lamp|magic lamp|tea ?pot|gravy boat|watering can)|(?:小)?(?:机?油壶|神灯|茶壶|水壶)', oil pressure warning light, 机油压力警告灯]
  - ['(?:an? |the )?(?:thermometer(?: in water)?|key in water|sailboat|pirate ship)|温度计|小帆船', coolant temperature warning light, 冷却液温度警告灯]
  - ['(?:an? |the )?(?:horseshoe|cauldron|u.shape)(?: with an exclamation (?:mark|point))?|马蹄形?|括号.{0,3}感叹号', tyre pressure warning light, 胎压警告灯]
  - ['(?:an? |the )?(?:exclamation (?:mark|point) in(?:side)? a circle|circle with an exclamation (?:mark|point))|圆圈.{0,4}感叹号|感叹号.{0,4}圆?圈', brake warning light, 制动系统警告灯]
  - ['(?:an? |the )?steering wheel (?:with|and) an exclamation (?:mark|point)|方向盘.{0,4}感叹号', power steering warning light, 转向系统警告灯]
  - ['(?:an? |the )?(?:submarine|helicopter|engine.shaped|faucet)|潜水艇|直升机|水龙头', check engine warning light, 发动机故障警告灯]
  - ['(?:an? |the )?(?:person|man|guy|figure) (?:with|holding|and) a (?:big |beach )?(?:ball|balloon|circle)|小?人.{0,4}(?:球|圆圈)', airbag warning light, 安全气囊警告灯]
  - ['(?:an? |the )?(?:box|rectangle|brick) with (?:a )?plus and (?:a )?minus|(?:方块|方框|盒子).{0,4}(?:正负|加减)号?', battery charging warning light, 蓄电池充电警告灯]
  - ['(?:an? |the )?car (?:with|and) (?:wavy|squiggly|wiggly|skid) (?:lines|marks)|(?:an? |the )?skidding car|小?车.{0,4}(?:波浪线|曲线|弯线)', stability control warning light, 车身稳定控制系统指示灯]
  - ['(?:an? |the )?(?:curly|coiled|squiggly) (?:wire|coil|spring|line)|(?:an? |the )?pig.?s tail|螺旋线|小弹簧', glow plug light, 预热塞指示灯]
  - ['(?:an? |the )?(?:petrol|gas|fuel) pump (?=light|symbol|icon|sign)|加油机', 'low fuel ', 燃油液位低]
  - ['(?:an? |the )?(?:wrench|spanner) (?=light|symbol|icon|sign)|小扳手', 'service reminder spanner ', 保养提醒]
  - ['(?:an? |the )?(?:turtle|tortoise)|小?乌龟', limited power warning light, 功率限制指示灯]
  - ['(?:an? |the )?coffee cup|咖啡杯', driver fatigue alert, 驾驶员疲劳报警]
  - ['(?:an? |the )?jellyfish|水母', high beam light, 远光灯指示灯]
  - ['(?:got|have|had|get|with|fix|change) a flat(?! (?:t[iy]re|battery))|nail in (?:my|the|a) t[iy]re|(?:轮胎|车胎|胎)被?(?:扎|瘪)了?(?:钉子)?|扎了?钉子', flat tyre, 轮胎漏气补胎]
  - ['flat battery|battery is flat|battery.s flat', discharged battery, 蓄电池亏电]
  - ['how much air|how hard should|pump up|打多少气|充多少气|气打多少', what tyre pressure, 胎压多少]
  - ['(?:keeps? )?(?:fog|steam|mist)(?:s|ed|ing|y|gy|ged|ging)? up|起雾了?|有雾气?|都是雾|结霜了?', demist, 除雾]
  - ['won.?t start|doesn.?t start|打不着火?|点不着火?|发动不了', does not start, 无法启动]
  - ['(?:what|which)(?: kind of| type of| grade of)? (?:fuel|petrol|gas)\b(?! (?:cap|tank|pedal|effic|econom|consum|level|pump|filter))|加?(?:几号|多少号|什么标号的?)的?(?:汽?油)|加什么油', what fuel specification, 燃油规格等级]
  - ['how (?:much|heavy a trailer)(?: weight)? can (?:i|it|we|(?:the|this) car) (?:tow|pull)', what towing capacity weight, 牵引质量多少]
  - ['horse ?power|\bb?hp\b|(?<=how much )power(?! steering)|(?<=how )powerful|多少匹|马力', output power, 功率]
  - ['how fast (?:can|does|will) (?:it|this|the car|this car) go|最快能(?:跑|开)多快|能跑多快|极速(?![升降])是?(?:多少)?', what top speed, 最高车速多少]
  - ['how long is (?:it|the car|this car)|车(?:身|子)?有?多长(?!时间)|车长', what overall length, 车辆长度多少]
  - ['how wide is (?:it|the car|this car)|车(?:身|子)?有?多宽|车宽', what width, 车辆宽度多少]
  - ['how (?:tall|high) is (?:it|the car|this car)|车(?:身|子)?有?多高|车高', what overall height, 车辆高度多少]
  - ['how (?:heavy is|much does) (?:it|the car|this car)(?: weigh|(?=\?|$))|车(?:身|子)?有?多重', what kerb weight, 整备质量多少]
  - ['(?:车机|系统|软件)(?:怎么|如何|咋)(?:升级|更新)', how to update the software, 如何进行OTA升级]
  - ['百公里(?:几个|多少|烧多少)油|费不费油|费油吗', what fuel consumption, 油耗多少]
  - ['(?:puddle|pool) of water|leaking water|漏水|滴水', water dripping, 滴水]
  - ['get into(?= the (?:boot|trunk))|pop(?= the )', open, 打开]
  - ['at what mileage|after how many (?:miles|kilomet\w+)', how often, 多少公里]
  - ['how (?:tight|big|small|wide) is the (?=turning)', 'what is the ', 转弯半径]
  - ['engine (?:capacity|size)|size (?:is the )?engine|how big is the engine', engine displacement, 排量]
  - ['how (?:big|large) is the (?=boot|trunk|(?:fuel |gas )?tank)', 'what capacity has the ', 容积]
  - ['(?<=[箱厢])(?:有)?多大', capacity, 容积多少]
  - ['sav(?:e|ing) (?:fuel|petrol|gas)|use less (?:fuel|petrol|gas)|省油', better fuel efficiency, 节能驾驶降低油耗]

# Words that say nothing of the subject.
empty: >-
  a|an|the|this|that|these|those|my|our|your|its|it|i|me|we|you|they|them|he|she|there|here|is|are|was|were|be|been|am|do|does|did
  |don|doesn|didn|isn|t|s|m|ve|ll|re|d|have|has|had|can|could|should|would|will|shall|may|might|must|need|want|to|of|in|on|at|for|with|from
  |by|as|about|into|up|out|off|over|and|or|but|if|so|than|then|not|no|what|which|who|why|when|how|much|many|often|how long|get|got|go|goes
  |make|put|take|use|mean|say|tell|know|find|please|just|really|any|some|something|anything|thing|stuff|way|kind|sort|type|little|bit
  |look like|like|keep|ok|okay|fine|right way|supposed|happen|work|car|vehicle|manual|handbook|owner|according|hey|exactly|actually
  |now|bad|good|require|recommend|hold|help|tip|advice|suggestion|instruction|one|all|still|very|too|while|before|after|correct|proper|possible|allowed|safe|没|不|可|看
  |怎么|怎样|怎么样|怎么办|怎么回事|如何|咋|咋办|咋整|什么|啥|什么意思|啥意思|意思|哪|哪个|哪些|哪里|哪儿|哪种|为什么|为啥|多少|多久|几|是否|能否
  |是不是|有没有|能不能|可不可以|要不要|需不需要|可以|能|能够|需要|应该|应|该|要|会|想|得|请|请问|告诉我|帮我|一下|我|我的|我们|你|您|它|这|那|这个|那个|这种
  |的|地|了|着|过|吗|呢|吧|啊|呀|嘛|是|有|在|把|给|被|让|从|对|和|与|或|及|也|都|还|就|才|个|时|时候|当|如果|要是|的话|中|里|上|下|情况|情况下
  |进行|通过|使用|用|弄|搞|做|办|车|车子|车辆|汽车|这车|本车|这辆车|手册|说明书|东西|玩意|像|长得像|样子|一样|老是|总是|一直|正确|方法|办法|去|一次|一点|点|太|很|老|别|来|步骤|分别|具体|合适|行|好

# A question of this form is answered only by words of that form.
figures:
  - ['多少钱|价格|价钱|费用是|贵不贵|售价|\bcosts?\b|\bprices?\b|how expensive', '\d ?(?:元|块|dollars|euros)|[¥$€£₹]|\brs\b']
  - ['扭矩|扭力|力矩|torque|how tight|拧多紧', '\b(?:da)?n[·. -]?m\b|牛.?米|lbf?.?ft|ft.?lb|kgf?.?m\b']
  - ['(?:胎压|气压|压力).{0,8}(?:多少|几)|(?:what|which|recommended|correct|right)\W+(?:\w+ ){0,4}pressures?\b(?! (?:light|warning|lamp|monitor|sensor))|pressure should', 'psi|kpa|\bbars?\b|千帕']
  - ['多少升|几升|容积|容量|加多少|装多少油|(?:how (?:big|large)|size).{0,16}tank|(?<!towing )(?<!load )capacity|how many (?:lit|gallon|quart)|how much (?:\w+ ){0,2}(?:oil|coolant|fuel|petrol|gas|fluid|refrigerant)', '(?<![a-z])(?:m?l|lit(?:re|er)s?|cc|qts?|quarts?|pints?|oz|ounces?|cm3|gal\w*|ah|kwh|k?g|amp)\b(?!/)|升']
  - ['when (?:should|is|are|do).{0,40}(?:replac|chang|due)|多久|多长时间|几个?小时|几分钟|几秒|几天|几年|多少公里|周期|how long|how often|interval|how many (?:hours|minutes|days|years|months|k|miles)', '(?<![a-z])(?:sec|min|hour|hrs?|day|week|month|year|kms?|mile|[km]\b)|秒|分钟|小时|天|周|月|年|公里']
  - ['output power|engine output|功率.{0,4}多少', '\b(?:b?hp|ps|kw)\b|千瓦|马力']
  - ['(?:what|which) (?:\w+ ){0,2}fuel (?:effic|econom|consum)|油耗.{0,4}多少', 'mpg|km ?/ ?l|kmpl|/ ?100|百公里']
  - ['多快|(?:车速|速度|时速).{0,6}多少|how fast|what (?:\w+ )?speed|top speed', 'km ?/ ?h|kmph|mph|kph|公里']
  - ['多重|(?:载荷|重量|质量|载重|承重).{0,6}多少|how heavy|how much weight|what (?:is the )?(?:\w+ ){0,2}(?:weight|load)\b|how much.{0,16}\b(?:tow|carry)|\bweigh\b', 'kg|lbs?\b|公斤|千克|吨']
  - ['多深|多远|范围.{0,3}多少(?<!速度范围是多少)|多厚|(?:深度|距离|间隙|半径|轴距|长度|宽度|高度).{0,4}多少|how (?:deep|far|thick)|what (?:is the )?(?:\w+ ){0,3}(?:depth|gap|clearance|length|width|height|thickness|wheelbase)|turning (?:radius|circle)', '(?<![a-z])(?:[mck]?m|met(?:re|er)s?|inch|in\.|ft|feet|miles?)\b|米|公里']
  - ['型号|标号|规格|什么牌号|粘度|黏度|(?:用|加)(?:什么|哪种|啥)(?:机油|冷却液|防冻液|电池|刹车油|制动液)|(?:which|what)(?: kind of| type of| grade of| size)? (?:\w+ )?(?:oil|coolant|antifreeze|fluid|battery|bulb|refrigerant)s?\b(?! (?:light|warning|level|pressure|temperature|charging))|what (?:size|grade)|viscosity', '(?-i:(?<![A-Za-z])[A-Z]{1,5} ?\d|\d[A-Z]{1,2}-?\d)|\d ?(?:号|mm|inch)']
  - ['多少|多大|几(?!乎)|how many|what.{0,12} number', '']

# A table's row that fits the pattern is also about these words.
implies:
  - ['(?:cooling (?:circuit|system)|radiator|冷却系统).*(?:capacity|容量|\d ?(?:l\b|lit|q|gal|升))', coolant]
  - ['(?:brak\w+ (?:circuit|system)|制动系统).*(?:capacity|容量|\d ?(?:l\b|lit|q|升))', brake fluid]
  - ['(?:gearbox|transmission|transaxle|变速[箱器]).*(?:capacity|容量|\d ?(?:l\b|lit|q|升))', transmission oil]
  - ['(?:power|assisted) steering.*(?:capacity|\d ?(?:l\b|lit|q))', power steering fluid]
  - ['\bL ?[x×*] ?W ?[x×*] ?H\b|长 ?[x×*/] ?宽 ?[x×*/] ?高', overall length width height 长度 宽度 高度]
  - ['(?:engine|cubic) capacity|cm3|\d ?cc\b', engine displacement]
  - ['(?:windshield|windscreen|headlight)\W.*(?:cleaning|washer) (?:system|reservoir).*\d', washer fluid]
  - ['\boutput\b', power]
  - ['\bpower\b.*\b(?:b?hp|ps|kw)\b', output]

# These ask for an amount, and don't say of what. A table's row need not have them.
measures: much many big large size take hold need maximum max most capacity weight weigh heavy amount quantity recommended correct right allowed litre liter quart gallon figure rated limit tight far away power car vehicle

# Without a unit, only these forms are answered from a table's row.
asks_what: ^(?:what|which|how (?:wide|long|tall|high|big|powerful))\b|\btell me\b|多[少大长宽高]|是什么

# Under such a heading, figures are for hard use only. They answer only a question that speaks of it.
hard_use: (?:special|severe|harsh|adverse) (?:\w+ )?(?:conditions|use|duty|service)|恶劣|严酷|苛刻
asks_of_hard_use: \b(?:severe|special|harsh|dust|tow|trailer|idl|off.road|taxi)|恶劣|严酷|苛刻|拖|沙|尘

# Work on these can injure, so the manual's warning is spoken.
risky: >-
  air ?bag|\bsrs\b|seat ?belt|child (?:seat|restraint)|baby seat|isofix|\bbrak|\bjack\b|\btow|jump|high.voltage|traction battery|\bfuses?\b
  |coolant|antifreeze|radiator|overheat|oil pressure|refuel|fuel (?:leak|cap|lid|flap)|flat t[iy]re|chang\w+ (?:a |the )?(?:wheel|t[iy]re)|fire|flood
  |stability control|battery|exhaust|气囊|安全带|儿童座椅|安全座椅|制动|刹车|千斤顶|牵引|拖车|搭电|跨接|高压系统|高电压|高压部件|电池|电瓶|保险丝|冷却液
  |防冻液|过热|机油压力|加油|漏油|补胎|爆胎|换胎|起火|着火|涉水|车身稳定|紧急熄火|尾气

# These forms go to the manual, whatever they are about.
how_to: >-
  \bhow (?:do|can|should|would) (?:i|we|you) (?!get to|say|spell|go to)|\bhow to\b|\bmanual\b|handbook|\b(?:light|lamp|symbol|icon)\b.{0,30}\bmeans?\b
  |(?:怎么|怎样|如何|咋)(?!样|没|还|这么|那么|走|去|说|写|读|了|$|\W)|手册|说明书|灯.{0,8}(?:什么|啥)意思

# These ask what the car is built for, and not how things stand now.
specification: \b(?:does|do|can|will|should) (?:\w+ ){1,3}(?:take|hold|need)\W*$|\bcapacity\b|(?:[要能该]加|能装)(?:多少|几)|容[量积]

# These do if they name a part: questions, and complaints.
asking: >-
  \?|^(?:what|which|where|when|why|how|is|are|does|do|can i|should|will|any)\b|\b(?:what|why|how|should i)\b|n't\b|\bnot work|\b(?:is|came|stays|still) on\b
  |flashing|blinking|\b(?:dead|flat|stuck|leak\w*|noise|smell\w*|shak\w+|overheat\w*)\b|there's
  |\b(?:i|we)(?:'ve| have| had)?(?: just)?(?: got| have| had| lost) (?:a|an|no|my|the)\b|^(?:i think )?(?:my|the|our|a) .{2,40}(?:\b(?:is|are|has|have|keeps?|went|seems?)\b|'s )
  |^(?:我的?|车子?).{1,12}了\W*$|[爆扎断丢掉卡灭].{0,2}了\W*$
  |什么|啥|哪|多[少久长大远重高深快]|几|吗|能不能|可不可以|是不是|有没有|不$|亮了|在闪|没电|坏了|不[了动上下着开]|异响|漏|回事
