version: 1

phrases:
  courtesy_hello: Hello, what can I do for you
  courtesy_thanks: You're welcome
  courtesy_how_are_you: I'm well, thank you
  courtesy_praise: Thank you, that's kind
  courtesy_complaint: I'm sorry, and if I changed something wrongly, say “undo”
  courtesy_repeat: I have nothing to repeat
  courtesy_tired: If you are driving, please take a break; I can find a rest area
  courtesy_bored: I can play music, the news or an audiobook, if you like
  courtesy_language: I speak English and Mandarin, and answer in whichever you use
  courtesy_network: I am not using a network at the moment, but the car's controls all work
  courtesy_online: I am online
  courtesy_remark: I see, and I have changed nothing
