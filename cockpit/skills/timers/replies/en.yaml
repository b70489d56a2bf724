version: 1

phrases:
  timer_set: OK, I will {timer}
  timer_after: "{action} in {time}"
  timer_when_stopped: "{action} when we stop"
  timer_when_parked: "{action} once we are parked"
  timer_list: I am waiting to {timers}
  timer_cancel: I will no longer {timers}
  timer_none: there is no such timer
  timer_not_yours: that timer is another seat's
  timer_limit: I can keep {timers} timers of up to {hours} hours each
  timer_car_off: I cannot set a timer while the car is off
  second: 1 second
  seconds: "{count} seconds"
  minute: 1 minute
  minutes: "{count} minutes"
  hour: 1 hour
  hours: "{count} hours"
  timer_at: "{action} at {time}"
