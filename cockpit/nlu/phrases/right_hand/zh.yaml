# With the wheel on the right, these words name other seats.
version: 1
words:
  zone.passenger: 左前|左前方|前左|左前排|前排左
  zone.driver: 右前|右前方|前右|右前排|前排右
  zone.rear_right: 主驾后面|主驾后排|主驾后方|司机后面
  zone.rear_left: 副驾后面|副驾后排|副驾后方|老板位
