version: 1

phrases:
  courtesy_hello: 您好，有什么可以帮您
  courtesy_thanks: 不客气
  courtesy_how_are_you: 我很好，谢谢关心
  courtesy_praise: 谢谢夸奖
  courtesy_complaint: 抱歉，如果我调错了，可以说“撤销”
  courtesy_repeat: 没有可以重复的内容
  courtesy_tired: 如果正在开车，请尽快休息，我可以帮您找服务区
  courtesy_bored: 我可以为您放音乐、新闻或有声书
  courtesy_language: 我会说普通话和英语，您说哪种，我就用哪种回答
  courtesy_network: 我现在没有联网，但车辆控制都可以用
  courtesy_online: 我已联网
  courtesy_remark: 知道了，我没有做任何调整
