# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

lists:
  shunning: 不走|别走|不要走|不想走|不上|别上|不想上|别[给我]导|避开|避免|躲避|绕开

sentences:
  - {tool: nav_commander, arguments: {action: avoid_tolls}, say: "<shunning>收费[站|路段|的路|道路|路]|少收费"}
  - {tool: nav_commander, arguments: {action: avoid_motorways}, say: "<shunning>高速[公路|路][了]"}
  - {tool: nav_commander, arguments: {action: allow_tolls}, say: "(可以走|允许|不用避开)收费[站|路段|的路|道路]"}
  - {tool: nav_commander, arguments: {action: allow_motorways}, say: "[可以|还是|改]走高速"}
  - tool: nav_commander
    arguments: {action: another_route}
    say: <shunning>(拥堵|堵车)[路段]|(换|找|走)[一](条|个)[不堵的|快点的|别的|其他|近点的](路|路线|线路)[走]|(重新规划|切换|更换)[一下]路线|有没有(别的|其他|更快的|近点的)(路|路线)
  - tool: nav_commander
    arguments: {action: remove_waypoint}
    say: (删除|删掉|取消|去掉)[这个|那个](途经点|途径点)|途经点(删了|删掉|取消|不要了|去掉)
  - tool: nav_commander
    arguments: {action: next_turn}
    say: (前面|接下来|下面|现在|下个路口|下一个路口|前面路口)[该|要|应该](怎么走|往哪[边|儿](走|拐|转)|左转还是右转)|(在哪|什么时候)(拐|转)[弯]
  - tool: nav_commander
    arguments: {action: distance}
    say: "[大概][(离|距离|到)(目的地|终点|家|公司)]还(有|剩|要开|要走)(多远|多少公里|几公里)[到]|[<find>](剩余距离|剩余路程)[是多少]"
  - tool: nav_commander
    arguments: {action: cancel_nav}
    say: (取消|退出|结束|停止|关闭|关掉|关|终止|停掉)<once>[当前|本次|这次][的](导航|路线|行程)|导航[给我](取消|退|退出|结束|停止|关闭|关掉|关)[了|掉]|(不用|不要|别|不)导航了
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
      - "[大概|预计][还][要|有|需要|得](多久|多长时间|几分钟|多少时间|多远|多少公里|几公里)[才][能|可以](到|到达)[目的地|终点|家|公司]|还(要|有|需要|剩|得)[开|走](多久|多长时间|几分钟)"
      - "[大概|预计](几点|什么时候|啥时候)[能|可以|才能](到|到达)[目的地|终点|家|公司]|[<find>][预计](到达时间|剩余时间)[是多少|是几点]"
      - "[<find>]<once>(到|离|距离|距)(目的地|终点){_}"
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: navigate_to}
    say: "[打开|开始|开启|启动]导航[一下|到|去]|设置目的地"
  - means: missing
    tool: nav_commander
    arguments: {slot: destination, action: add_waypoint}
    say: (添加|增加|加|设)[一个|个|为|成](途经点|途径点|经停点)
  - means: unsupported
    say: ["<route>", "导航[的](设置|页面|界面|模式|视角|调)[{_}]", "(删除|取消|去掉){_}途经点"]
  - means: nothing
    say:
      - 导航[的](音量|声音|说话|语音|播报|声|静音|取消静音)[{_}]
      - (去|我想去|我要去|我们去|我们要去)(哪|年|死|你|他|过|了|不|干|做|掉|除|吧|世|睡|洗澡|把)[{_}]|到了{_}|去{_}(吗|了|呢|的时候|多少钱|多久|什么|怎么样|好不好)
      - 导航(怎么|是|为什么|不|没|能|有|的|系统|地图)[{_}]
  - tool: nav_commander
    arguments: {action: add_waypoint}
    say:
      - (添加|增加|加|设置)[一个|个](途经点|途径点|经停点)[为|是|到][,]{poi_name}
      - (途经|途径|路过|经过|(顺路|顺便|中途|路上|半路|途中|沿途)[先](去|到|找|经过))[一下|一趟|趟|个|一个]{poi_name}[先]
      - "{poi_name}(设|设置|添加|加|作)(为|成)途(经|径)点"
  - tool: nav_commander
    arguments: {action: navigate_to, poi_name: 家}
    say: "[导航|开车|带我|送我|带我们|我们]回家[[,](顺便|顺路|路上|中途)(去|到|经过)[一下|趟|一趟]{via}]|回家的路"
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
