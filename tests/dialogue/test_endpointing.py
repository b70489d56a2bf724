"""How long a pause must last, by the words before it. The labels are model-labelled."""

import pytest

from cockpit.dialogue.events import Heard
from cockpit.nlu.wake_phrase import after_wake_phrase
from cockpit.replay.cab import VirtualCab
from tests.cloud.rig import rulebook

ENDINGS = [
    ("complete", "有点冷。|打开车窗。|空调调到24度|关闭后备箱|下一首|再见"),
    ("complete", "Turn off the AC.|Turn the wipers on.|Is the trunk open?|No."),
    ("open", "打开后备箱|关闭天窗打开空调|导航到北京|讲个笑话|"),
    ("open", "Open the driver's door.|Unlock the doors.|Yes.|Call Mom."),
    ("unfinished", "把温度调到|打开车窗然后|帮我|拨打13800"),
    ("unfinished", "Set the temperature to.|Open the window and.|Open the window..."),
    ("unfinished", "Turn on|Turn the wipers|Roll down the rear."),
]


@pytest.fixture(scope="module")
def agent():
    return VirtualCab(rulebook(), language="zh").agent


@pytest.mark.parametrize(("ending", "words"), [(e, w) for e, words in ENDINGS for w in words.split("|")])
def test_the_words_decide_and_nothing_is_done(agent, ending, words):
    assert agent.ending_of(Heard(words, recognised=True)) == ending
    assert not agent.busy


def test_doubtful_words_are_not_hurried(agent):
    assert agent.ending_of(Heard("Turn off the AC.", recognised=True, confidence=0.4)) == "open"


def test_stop_cannot_wait_while_something_moves():
    agent = VirtualCab(rulebook(), language="zh").agent
    agent.bus.post(Heard("open the window"))
    assert agent.ending_of(Heard("Ow, stop!", address="overheard")) == "urgent"


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("你好贾维斯。", ""),
        ("你好,假为是,打开车窗", "打开车窗"),
        ("嗯，你好贾没斯 有点冷", "有点冷"),
        ("你好，家里没事", None),
        ("我跟他说你好贾维斯", None),
        ("你好", None),
    ],
)
def test_the_wake_phrase_is_matched_by_sound_at_the_start(text, rest):
    assert after_wake_phrase("你好贾维斯", text) == rest
