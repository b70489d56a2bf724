version: 1
intents:
  clock.time: what time (is it|it is) [now]|(whats|what is) the time [now]|the time|(do you have|have you got|got) the time
  clock.date: what (day|date) (is it|it is) [today]|what (day|date) is today|[whats|what is] (the date [today]|todays date)
