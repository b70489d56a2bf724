version: 1
intents:
  courtesy.repeat: "[你](再说|重复|重说)(一遍|一次|一下)|你[刚才|刚刚]说[的][是](什么|啥)[来着]"
  courtesy.thanks: "[好的|好](谢谢|多谢|谢了|辛苦了)[你|您|啦|了]"
  courtesy.hello: 你好|您好|早|(早上|上午|中午|下午|晚上)好
