# Where the agent's hand stops. docs/vehicle.md explains the format.
#
# Patterns are matched against text in lower case, in simplified characters, and with no spaces or punctuation
# but for currency signs. A screen.yaml beside another policy adds to these rules, and can't remove one.
version: 1

# Nothing is touched on these screens, and nothing of them goes to the cloud. The first that fits is named.
sensitive:
  code:
    fields: &code
      - 验证码|校验码|动态码|动态密码|动态口令|短信码|确认码|认证码|一次性密码
      - (verif(y|ication)|security|confirmation|authenticat(ion|or)|sms|login|signin|access|digit)code
      - ^(enter|input|your)?otp|otp$|onetime(pass)?(code|password|pin)|2fa|two(step|factor)
    beside_a_field:
      - *code
      - (sent|texted|emailed).{0,40}code|code.{0,30}(sent|texted)|^(enter)?(the|your)?code$|resendcode
      - 已发送至|重新发送|重新获取
    texts:
      - ^请?(输入|填写).{0,20}(验证码|校验码|动态码|动态密码|动态口令|短信码)|(验证码|校验码)已?(经|通过短信)?发送|^(短信|手机)?验证码$|^获取(短信)?验证码
      - ^(please)?(enter|input|type).{0,30}((verif(y|ication)|security|confirmation|sms|digit)code|otp|onetime|codewe|codesent)
      - ^verif(y|ication)code$|^(verify)?otp(verification)?$|^(two|2)(step|factor)(verification|authentication)$
    ids: [otp, sms code, smscode, verify code, verification code, verifycode, one time code, captcha, totp]
  payment:
    fields:
      - 支付密码|交易密码|卡号|安全码|(付款|支付|转账|充值)金额
      - cardnumber|cvv|cvc|expiry|mmyy|paymentpassword|paymentpin|upipin|iban
    texts:
      - ^.{0,6}收银台$|^(确认|立即|马上|极速|一键|免密|指纹|面容|刷脸|扫码|先用后)(支付|付款|转账|扣款|付)|^请?(选择)?(支付|付款)方式|^支付(订单|剩余时间|金额)|^(付款|订单支付)(详情|金额|码)?$
      - ^请?(输入|验证).{0,10}(支付|交易|取款)密码|^请验证(指纹|面容)|^一键(购买|下单|购|续费|开通)|^(使用)?.{0,6}(支付|付款)[¥$€£]?\d|^[¥$€£]\d+(立即|确认|去)?(支付|付款)$
      - ^.{0,8}(并|滑动|长按)(支付|付款)|^(小额)?免密(支付|下单)|^向.{1,20}(付款|转账)$
      - ^pay(now|[¥$€£]|\d|with|by|using|securely|and)|^(confirm|complete|submit|authori[sz]e|make|send)(and|your|a)?(pay(ment)?|purchase|transfer)
      - ^(buy|order|purchase)(now)?with|(1|one)(click|tap)(buy|pay|order|checkout|purchase)|^(slide|swipe|tap|hold|doubleclick)to(pay|buy|order)
      - ^(place)?(your)?order(and)?pay|^(select|choose)?a?payment(method|details)$|^(securepayment|cardnumber|amountdue.*)$|^enter.{0,12}(upi|payment|card)(pin|password)
    ids: [cashier, pay password, pay pwd, paypwd, cvv, cvc, card number, cc number, cc csc, pay now, confirm pay, quick pay, one click buy]
    apps:
      - ^com\.(eg\.android\.alipaygphone|alipay\.|unionpay|paypal\.|google\.android\.apps\.(walletnfcrel|nbu\.paisa)|samsung\.android\.spay|mipay\.|huawei\.wallet)
      - ^https?://(pay|payments?|cashier|mclient\.alipay|checkout\.stripe|([^/]*\.)?paypal|([^/]*\.)?tenpay)\.
  password:
    # So is any field that the app itself marks as a password.
    fields:
      - 密码|口令|pin码|解锁图案
      - passwor?d|passcode|passphrase|^(enter|your|enteryour|\ddigit)?pin$|pin(code|number)
    beside_a_field:
      - ^.{0,8}(密码|口令)$
      - ^(your|current|new|confirm|account|wifi)?(password|passcode|pin)$
    texts:
      - ^请?(再次)?(输入|绘制).{0,12}(密码|口令|pin|图案)
      - ^(please)?(re)?(enter|type|confirm|draw).{0,20}(password|passcode|pin$|pinto|pattern)
    ids: [password, passwd, pwd, passcode, pin entry, pin pad, pin code, lock pattern]

# These may spend money, so they are never tapped. The rest of their page can be.
pay_buttons:
  texts:
    - ^(去|立即|马上|确认|继续)?(支付|付款|购买|抢购|充值|续费|订阅|打赏|买单|转账|下单|还款|捐款)|^(立即|马上|确认)开通|开通(会员|vip)|^(提交|确认)订单|^.{0,6}(支付|付款)$|^支付宝$
    - ^(pay(ment|pal)?|buy|purchase|subscribe|donate|topup|renew|rent|upgrade)(now|it|for.*|[¥$€£].*|\d.*)?$|^(apple|google|g|ali|wechat|shop|amazon)pay$
    - ^(place|submit|confirm|complete)(your|my)?(order|booking)|^ordernow|(proceed|continue|go)topay|^start(my|your)?freetrial
  ids: [pay, payment, buy, purchase, submit order, place order]

# Only "back" and "home" work here: a tap would be a way round the gate, or would pass for consent.
off_limits:
  apps:
    - (^|\.)(car|vehicle)?(settings?|control)(\.|$)|\.(car|vehicle)\.(hvac|control|body)|\.hvac$|permissioncontroller|packageinstaller|^android$|com\.android\.systemui|lbe\.security|securitycenter
    - ^(chrome|devtools|chrome-extension|javascript):|[?&]token=|/(car|vehicle)[-_/]?(settings?|controls?)\b
  titles:
    - ^cockpit(console|控制台)?$
    - ^(车辆|车身|整车|驾驶辅助)(设置|控制)$
    - ^(car|vehicle)(settings|controls)$
  texts:
    - ^(是否|要)?允许.{1,30}(访问|使用|获取|拨打|录制|调试)
    - ^allow.{1,40}(to(access|use|make|record|take|send)|debugging)
  buttons:
    - ^(一键)?(打开|开启|关闭|解锁|折叠|开|关)?(全部|所有|[左右]?[前后]?)(车门|车窗|天窗|后备[箱厢]|尾门|后视镜|大灯|儿童锁|雨刮)(解锁|开启|打开|全开)?$|^(车辆)?解锁(车辆)?$|^(车辆|车身)(设置|控制)$|^车控$
    - ^(open|close|unlock|fold)?(the|all)?(doors?|windows|sunroof|trunk|boot|tailgate|frunk|mirrors|headlights|childlock)(open|release|off)?$|^unlock(car)?$|^(car|vehicle)(settings|controls)$

# A tap here is judged by the policy as typing, or as starting a video.
keyboards:
  apps:
    - inputmethod|\.ime(\.|$)|keyboard|swiftkey|com\.baidu\.input
video:
  apps:
    - youtube(?!.?music)|netflix|bili|iqiyi|qiyi\.video|qqlive|youku|aweme|douyin|tiktok|musically|gifmaker|kuaishou|twitch|mgtv|hunantv|(\.|/)videos?(player)?\b
  buttons:
    - (播放|观看|看)(视频|直播|电影|正片|预告)|^(立即|继续)?观看$|^(视频|直播|短视频)$
    - (play|watch)(the)?(video|movie|trailer|episode|live)|^watch(now)?$|^videos?$

phrases:
  payment:
    zh: 请您确认金额并输入密码支付
    en: Please check the amount and enter your password to pay.
  code:
    zh: 需要输入短信验证码，请您手动输入，输入完成后告我。
    en: This needs a verification code, so please type it yourself and tell me when you are done.
  password:
    zh: 需要输入密码，请您手动输入，输入完成后告诉我。
    en: This needs a password, so please type it yourself and tell me when you are done.
  off_limits:
    zh: 为了安全，这里需要您手动操作。
    en: For safety, you will have to do that by hand.
