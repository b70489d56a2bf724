version: 1

phrases:
  cause_no_call: 当前没有通话
  do_phone_call_contact: 打给{contact}
  do_phone_call_number: 拨打 {digits}
  do_phone_call_emergency_number: 拨打 {number}
  do_phone_call_emergency_contact: 打给紧急联系人
  do_phone_answer: 接听电话
  do_phone_reject: 拒接电话
  do_phone_hang_up: 挂断电话
  done_phone_call_contact: 正在呼叫{contact}
  done_phone_call_number: 正在拨号
  done_phone_call_emergency_number: 正在拨打 {number}
  done_phone_call_emergency_contact: 正在呼叫紧急联系人
  done_phone_answer: 已接听
  done_phone_reject: 已拒接
  done_phone_hang_up: 已挂断
  nothing_to_redial: 我还没有为您拨打过电话
  choose_contact: 找到{contacts}，打给哪一位？
  only_contact: 要打给{contacts}吗？
