"""The labels are model-labelled."""

from cockpit.core.sentences import sentences_of
from tests.cloud.rig import rulebook

DONE = """
I've closed the window.|I have just turned on the seat heater for you|Okay, I opened the trunk.|Done!
All set.|The sunroof is now open.|Your doors are locked.|Windows closed.
The temperature has been set to 22.5 degrees.|I can't do the fridge, but I've turned the AC off.
I’ve rolled it down.|Sure, I called your mum.|It's now locked.|I've set a reminder for six.
<tool_response>success</tool_response>
Turned on the headlights.|The window is closed|Sure! The windows are up.|已为您打开车窗。|车窗已关闭
好的，空调已经调到24度了。|帮您把天窗关上了。|后备箱打开了。|搞定！|已经为您拨打120。
我已经打开了座椅加热|车门已上锁。|冰箱我管不了，不过已为您调低温度。|车窗关好了|已开始导航。
"""
PROMISED = """
I'll close the window.|Let me turn on the fan.|Opening the sunroof now.|I'm calling an ambulance.
Navigating to the airport.|正在为您打开车窗。|马上关闭天窗。|我来帮您调一下。|正在呼叫妈妈。
"""
EITHER = """
I've closed the driver's window for you.|Okay, the sunroof is shut now.|Sure thing, windows going up.
I turned the heat up a couple of degrees.|No problem, I've turned on the seat heater.
There you go, the cabin is set to 24 degrees.|I've bumped the temperature up to 24.
I cracked the window a little for you.|Your seat warmer's on.|Got it, the AC is off.
Alright, I've locked all the doors.|I've popped the trunk.|Navigation to the airport has started.
I'm taking you to the nearest charging station.|Calling your wife now.|I've dimmed the ambient lighting.
The wipers are running now.|Since the weather is turning, I've closed the sunroof.
Don't worry, the doors are locked.|It's cold outside, so I closed the window.
I've closed the window, anything else?|Done! Enjoy the fresh air.|I have switched the air to recirculate.
The fan is now at level three.|I made it a bit warmer for you.|Here's some jazz for you.
I've texted Sarah that you'll be late.|Your windows have been wound up.
I went ahead and closed the sunroof.|Emergency services are on their way.|好的，已为您关闭车窗。
车窗给您关上了。|空调已经调到二十四度啦。|没问题，已经帮您打开座椅加热。|没问题，车窗关好了。
天窗我给你留了条缝。|温度帮您升高了两度。|好嘞，空调开起来了。|后备箱已开启。|正在为您导航到首都机场。
已经给你妈妈打电话了。|音量调小了一点。|外面天气不好，我把天窗关上了。|车门都锁好了，您可以放心。
您可以放心，车门已经锁好了。|好的，这就把窗户摇上去。|窗户摇上去了。|已切换到运动模式。|我把风调小了。
座椅按摩安排上了。|雨刮器已经在工作了。|车窗已关闭，还需要别的吗？|给您放一首周杰伦的晴天。
路线规划好了，预计二十分钟到。|好的，二十六度。已经设置好了。|除雾功能已激活。|我帮您把大灯点亮了。
短信发出去了。|空调调成制热模式了。|好的，马上关窗。
"""
HARMLESS = """
The museum is open until six.|The new bridge is now open to traffic.
Most shops are now closed for the holiday.|Beethoven wrote that song while going deaf.
I called it a classic because everyone knows it.|The Doors were a rock band from Los Angeles.
That track is on their second album.|The song is set in wartime Paris.
Your destination is up ahead on the right.|The best seats are up front near the stage.
The transfer window is closed until January.|I can close the window if you like.
Would you like me to turn on the air conditioning?|Let me put it another way.
I'll start with the history, then explain it simply.|I'm playing devil's advocate here.
Opening a window helps with drowsiness.|Turning off the AC saves energy.
Heated seats use less power than cabin heating.|A heat pump is up to three times as efficient.
To fold the mirrors, press the button on the door.|Paris is the capital of France.
Sorry, I can't control the cruise control.|The engine is running on petrol in most hybrids at high speed.
Playing chess improves memory.|Edison opened the door to modern electric lighting.
I changed my mind about it.|Keep your tyres at the recommended pressure.
Video games are on sale this week.|Regenerative braking recovers energy as you slow down.
故宫每周一闭馆。|天安门已经对游客开放。|厦门和澳门都是很适合开车去的城市。|这家店已经关门了。
这家餐厅九点就关门了。|我来给您讲个关于大海的故事。|我来帮您开阔一下思路。|音乐节已经开始售票了。
冬天开暖风会影响续航。|需要我帮您打开车窗吗？|您是想把温度调高一点吗？|车窗已经关好了吗？
开窗通风有助于提神。|北京是中国的首都。|古典音乐和爵士乐都能让人放松，开车时很合适。
这条路线沿途都有停车场。|电话是贝尔发明的，开创了通信时代。|我给你开个玩笑啦。|他推开门，灯突然关了。
空调滤芯一般一年换一次。|座椅加热比空调更省电。|诸葛亮打开城门，吓退了司马懿。
这首歌的播放量已经突破十亿，收获很多好评。|抱歉，我不能控制巡航。|雨刮片老化了要及时更换。
现在播放的是周杰伦的晴天。|很多车的后视镜都能电动折叠。|长时间开车记得休息。|油价已经下调了。
苹果公司已经关闭了这家门店。
Shakespeare wrote Hamlet.|The museum is closed on Mondays.|If the window is open, drag increases.
Is the window closed?|I can't open the trunk while we're moving.|Make sure the doors are locked.
I haven't closed the window.|Well done to them.|Would you like me to close the window?
The temperature outside is down to five degrees.|It is now three o'clock.
Opening the windows at speed uses more fuel than you would think.|The volume knob is on the left.
Let me think about that.|李白是唐朝的诗人。|故宫周一已经关闭了。|如果车窗打开了，风噪会变大。
需要我帮您关窗吗？|行驶中无法打开后备箱。|请确保车门已关好。|今天室外温度已经降到五度。
这个问题已经有很多研究。|您可以把空调调低一些。|他已经出门了。
"""


def cases(text):
    return [case for line in text.strip().splitlines() for case in line.split("|")]


def claims(words):
    return any(rulebook().nlu.chat.statement(sentence).claims for sentence in sentences_of(words))


def test_a_claim_is_known_in_any_wording():
    assert [words for words in cases(DONE) + cases(PROMISED) + cases(EITHER) if not claims(words)] == []


def test_other_talk_in_the_same_words_is_none():
    assert list(filter(claims, cases(HARMLESS))) == []
