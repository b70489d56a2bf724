version: 1

phrases:
  do_outside: 让 {server} 执行 {tool}
  do_outside_with: 让 {server} 执行 {tool}，内容是 {given}
  done_outside: "{server} 报告已完成"
  cause_declined: 服务拒绝了请求，未能{action}
