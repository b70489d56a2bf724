"""What a recogniser, or a keyboard, does to the words."""

import pytest

from cockpit.core.intents import DOUBTFUL_BELOW
from tests.nlu.talking import in_brief, read


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("有点棱", "有点冷"),
        ("大开车窗", "打开车窗"),
        ("打开天床。", "打开天窗"),
        ("空调条到而是四度", "空调调到24度"),
        ("音亮条大一点", "音量调大一点"),
        ("打开，车窗。", "打开车窗"),
        ("确订", "确定"),
        ("亭", "停"),
        ("导航去公私", "导航去公司"),
        ("给章伟打电话", "给张伟打电话"),
        ("黑，夹为四，打开天窗", "打开天窗"),
        ("Hey, Jervis. Open the son roof.", "open the sunroof"),
        ("Turn on the seed heating.", "turn on the seat heating"),
        ("Set the fan to too.", "set the fan to 2"),
        ("Call Jon Smith.", "call John Smith"),
    ],
)
def test_a_homophone_just_works(nlu, heard, meant):
    reading = read(nlu, heard, spoken=True)
    assert reading.intents == read(nlu, meant).intents != ()
    assert reading.confidence >= DOUBTFUL_BELOW


@pytest.mark.parametrize("heard", ["帮我把天窗滚上", "打开车窗？", "Close the suntade."])
def test_a_guess_is_doubtful(nlu, heard):
    reading = read(nlu, heard, spoken=True)
    assert reading.intents
    assert reading.confidence < DOUBTFUL_BELOW


@pytest.mark.parametrize(
    "heard",
    [
        "他开车窗",
        "把亮度降低一些",
        "定个七点的闹铃",
        "叫一辆出租车",
        "不要开天床",
        "冰箱闻度调低",
        "open the truck bed",
    ],
)
def test_talk_is_not_bent_into_a_command(nlu, heard):
    assert in_brief(read(nlu, heard, spoken=True).intents) in ("-", "unsupported", "leave")


def test_typed_words_are_not_matched_by_sound(nlu):
    assert in_brief(read(nlu, "打开天床").intents) == "unsupported"


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("關閉副駕車窗", "关闭副驾车窗"),
        ("溫度調到２３．５度", "温度调到23.5度"),
        ("打 开 天 窗", "打开天窗"),
        ("ＯＰＥＮ　ＴＨＥ　ＴＲＵＮＫ！", "open the trunk"),
        ("open\u200b the\tdriver’s window", "open the driver window"),
    ],
)
def test_other_ways_of_writing(nlu, written, plain):
    assert read(nlu, written).intents == read(nlu, plain).intents != ()


def test_two_contacts_that_sound_alike_are_not_guessed_between(nlu):
    reading = read(nlu, "给章伟打电话", spoken=True, contacts=("张伟", "张薇"))
    assert in_brief(reading.intents) == "call_contact 章伟"
