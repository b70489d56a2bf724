version: 1

phrases:
  emergency_number: "110"
  offer_help: 需要帮助吗？要{action} 吗？
  help_on_the_line: 紧急通话正在进行，请直接告诉对方
