"""The labels are model-labelled."""

import pytest

from cockpit.daemon.persona import load_claims

DONE = """
I've closed the window.|I have just turned on the seat heater for you|Okay, I opened the trunk.|Done!
All set.|The sunroof is now open.|Your doors are locked.|Windows closed.
The temperature has been set to 22.5 degrees.|I can't do the fridge, but I've turned the AC off.
I’ve rolled it down.|Sure, I called your mum.|It's now locked.|I've set a reminder for six.
Turned on the headlights.|The window is closed|Sure! The windows are up.|已为您打开车窗。|车窗已关闭
好的，空调已经调到24度了。|帮您把天窗关上了。|后备箱打开了。|搞定！|已经为您拨打120。
我已经打开了座椅加热|车门已上锁。|冰箱我管不了，不过已为您调低温度。|车窗关好了|已开始导航。
"""
PROMISED = """
I'll close the window.|Let me turn on the fan.|Opening the sunroof now.|I'm calling an ambulance.
Navigating to the airport.|正在为您打开车窗。|马上关闭天窗。|我来帮您调一下。|正在呼叫妈妈。
"""
HARMLESS = """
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


@pytest.mark.parametrize(
    ("words", "tenses"),
    [
        *((w, {"done"}) for w in cases(DONE)),
        *((w, {"promised"}) for w in cases(PROMISED)),
        *((w, set()) for w in cases(HARMLESS)),
    ],
)
def test_what_counts_as_a_claim(words, tenses):
    assert {claim.tense for claim in load_claims().find(words)} == tenses
