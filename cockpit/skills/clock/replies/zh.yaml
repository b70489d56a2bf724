version: 1
phrases:
  clock_time: 现在是{half} {hour} 点 {minute} 分
  clock_halves: 上午 下午
  clock_date: 今天是 {month} 月 {day} 日，{weekday}
  clock_weekdays: 星期一 星期二 星期三 星期四 星期五 星期六 星期日
  clock_months: 1 2 3 4 5 6 7 8 9 10 11 12
