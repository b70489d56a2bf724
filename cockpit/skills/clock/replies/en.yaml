version: 1
phrases:
  clock_time: it is {time}
  clock_date: today is {weekday}, {month} {day}
  clock_weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  clock_months: January February March April May June July August September October November December
