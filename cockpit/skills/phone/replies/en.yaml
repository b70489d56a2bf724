version: 1

phrases:
  cause_no_call: there is no call at the moment
  do_phone_call_contact: call {contact}
  do_phone_call_number: dial {digits}
  do_phone_call_emergency_number: dial {digits}
  do_phone_call_emergency_contact: call your emergency contact
  do_phone_answer: answer the call
  do_phone_reject: decline the call
  do_phone_hang_up: hang up
  done_phone_call_contact: calling {contact}
  done_phone_call_number: dialling now
  done_phone_call_emergency_number: calling {number}
  done_phone_call_emergency_contact: calling your emergency contact
  done_phone_answer: the call is answered
  done_phone_reject: the call is declined
  done_phone_hang_up: the call has ended
  nothing_to_redial: I have not called anyone for you yet
  choose_contact: I found {contacts}; which one?
  only_contact: Shall I call {contacts}?
