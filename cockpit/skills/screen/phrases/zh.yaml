# What can be asked of the screen, while one is connected. The first entry that fits wins.
version: 1

lists:
  picking: "[选择|选|点击|点开|点一下|点|打开|进入|进|看看|看|就要|我要|要|就|去]"
  row: "[那][一](个|家|项|条|间)|餐厅|饭店|餐馆|商家|酒店|店|结果|选项"
  rows: "[<row>][<row>]"
  the_best: <picking>[[那][一](个|家)]
  scroll_down: "[再|继续]((往|向)下(滑|翻|滚|拉)[动|页]|下(滑|翻|拉)|下一页|翻页)"
  scroll_up: "[再|继续]((往|向)上(滑|翻|滚|拉)[动|页]|上(滑|翻)|上一页)"
  scroll_left: (往|向)左(滑|翻|滚)[动]
  scroll_right: (往|向)右(滑|翻|滚)[动]
  a_little: "[一](点|些)"

intents:
  screen.back: (返回|后退|退回|回退|回到)(上[一](页|级|步|层)|上[一]个(页面|界面))|返回|后退|退回去
  screen.home: "[返回|回到|回|退回到|退回|去|打开](主页|桌面|主界面|主屏幕|主屏)"
  screen.nudge.down: <scroll_down><a_little>
  screen.nudge.up: <scroll_up><a_little>
  screen.nudge.left: <scroll_left><a_little>
  screen.nudge.right: <scroll_right><a_little>
  screen.scroll.down: <scroll_down>[[一](下|页)|看看]
  screen.scroll.up: <scroll_up>[[一](下|页)|看看]
  screen.scroll.left: <scroll_left>[[一]下]
  screen.scroll.right: <scroll_right>[[一]下]
  screen.type: "[在{field}[输入框|输入栏|框|栏][里|中|上]](输入|填写|填上|键入){text}"
  # It is a destination, whatever the screen shows.
  screen.nothing: 去[{_}]最{_}(餐厅|饭店|餐馆|酒店)
  screen.best.rating: <the_best>((评分|分数|评价|口碑|星级|分)最(高|好)|最高分|好评最多)[的]<rows>
  screen.best.distance: <the_best>[距离|离我|离这[儿][里]]最近[的]<rows>
  screen.best.price: <the_best>(最便宜|最实惠|(价格|价钱|人均)最低|最低价)[的]<rows>
  screen.nth.from_end: <picking>(倒数第{count}|最后)<rows>
  screen.nth: <picking>第{count}<rows>

  # Ways to point at something by its name, from the surest to the least sure.
  pointing.tap: (点击|点一下|点下|点开|按一下|按下|点按)[屏幕上的]{name}
  pointing.choose: (选择|选中|选一下|选){name}
  pointing.open: (点|按|打开|进入|看看|我要|就要){name}
  pointing.bare: "{name}"
  label: (那个|那家){name}[那个|那家|这个|按钮|选项]|{name}(那个|那家|这个|按钮|选项)
