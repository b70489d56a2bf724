version: 1

phrases:
  timer_set: 好的，{timer}
  timer_after: "{time}后{action}"
  timer_when_stopped: 停车后{action}
  timer_when_parked: 挂入 P 挡后{action}
  timer_list: 等待执行的有：{timers}
  timer_cancel: 已取消{timers}
  timer_none: 没有这样的定时任务
  timer_not_yours: 这是其他座位的定时任务
  timer_limit: 最多可以设 {timers} 个定时任务，每个不超过 {hours} 小时
  timer_car_off: 车辆熄火时无法设置定时任务
  second: "{count} 秒"
  seconds: "{count} 秒"
  minute: "{count} 分钟"
  minutes: "{count} 分钟"
  hour: "{count} 小时"
  hours: "{count} 小时"
  timer_at: "{time}{action}"
