# The first sentence that fits wins. A slot that starts with _ is skipped.
version: 1

intents:
  phone.redial: 重拨[一下|电话|刚才的(电话|号码)]|(再|重新)[给他|给她](打|拨)(一个|一遍|一次|过去)[电话]

sentences:
  - tool: phone_call
    arguments: {action: answer}
    say: 接听[电话|来电]|接<once>(电话|来电)|(电话|来电)(接听|接通|接起来|接一下)|接通[电话]|接一下|接起来
  - tool: phone_call
    arguments: {action: reject}
    say: (拒接|拒绝|不接|别接|拒绝接听|不想接)[这个][电话|来电][了]|[这个](电话|来电)[给我](拒了|拒掉|拒接)
  - tool: phone_call
    arguments: {action: hang_up}
    say: (挂断|挂掉|挂了)[电话|通话]|挂了吧|挂吧|挂电话|(撂|挂)了电话|[把]电话撂了|挂机|(结束|停止|取消)(通话|呼叫|拨号)|[把](电话|通话)[给](挂|挂断|挂掉)[了]
  - means: missing
    tool: phone_call
    arguments: {slot: contact, action: call_contact}
    say: (打|拨打|拨)[个|一个|一下]电话[给]|呼叫|打给
  - means: missing
    tool: phone_call
    arguments: {slot: number, action: call_number}
    say: 拨号|(拨打|拨)[个|一个]号码
  - means: nothing
    say: ["(打电话|呼叫|拨打){_}(怎么|如何|多少钱|吗|什么|的时候)[{_}]", "打电话的{_}", "给{_}打[个]电话了", "联系(人|方式)[{_}]"]
  - tool: phone_call
    say:
      - (打|拨|拨打|呼叫|拨号|拨通)[电话|号码|一下][给|到]{number}[电话|报警|急救|这个号码]
      - (打|拨|拨打|回)[个|一个|一下|通]电话(给|到){contact}
      - (给|跟|向|帮我给){contact}[的(联通|移动|电信|手机|工作)(号|号码)](打|拨|回|去|拨打)[个|一个|一下|通]电话[[,](说|告诉他|告诉她|跟他说|跟她说){_left}]
      - (打给|拨给|呼叫|拨打|拨通|联系|致电|致电给|打电话)<once>{contact}[的<phone>|电话|号码]
      - 打<once>{contact}[的]电话|(拨|打){contact}的<phone>|[我要|我想](跟|和){contact}通[个](话|电话)
