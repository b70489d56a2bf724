version: 1

phrases:
  cause_not_saved: 还没有保存这项信息，未能{action}
  cause_no_route: 当前没有导航路线
  choose: 找到{places}，去第几个？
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
