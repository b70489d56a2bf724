version: 1
phrases:
  clock_time: 现在是{time}
  clock_date: 今天是 {month} 月 {day} 日，{weekday}
  clock_weekdays: 星期一 星期二 星期三 星期四 星期五 星期六 星期日
  clock_months: 1 2 3 4 5 6 7 8 9 10 11 12
