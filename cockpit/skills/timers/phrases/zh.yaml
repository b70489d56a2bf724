# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

sentences:
  - means: timers
    arguments: {action: cancel}
    say: ["(取消|删除|删掉|清除|清空|关闭|关掉|撤销)[掉][{_}]<timer>", "[{_}]<timer>[都|全部|全都](取消|删除|删掉|关掉|不要)[了|掉]", "取消定时{_}"]
  - means: timers
    arguments: {action: list}
    say: ["[还][设了|设置了|有](哪些|什么|几个)<timer>", "(查看|列出|查询|看看|查一下|看一下)[{_}]<timer>", "[还]有<timer>吗|有没有<timer>|<timer>(列表|有哪些|还有多久|还剩多久)"]

# These count only just after a timer was set.
intents:
  timers.cancel: "[算了](取消|撤销)[掉]"
  timers.change: "[不对|还是](改成|改为|换成|改到|我说的是){length}"
