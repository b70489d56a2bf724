"""What a recogniser, or a keyboard, does to the words."""

import pytest

from cockpit.core.intents import DOUBTFUL_BELOW
from tests.nlu.talking import in_brief, read


def test_a_recognisers_question_mark_makes_a_command_doubtful(nlu):
    reading = read(nlu, "打开车窗？", spoken=True)
    assert reading.intents and reading.confidence < DOUBTFUL_BELOW


def test_a_recognisers_question_mark_after_a_suggestion_changes_nothing(nlu):
    assert read(nlu, "还是冷打开加热吧?", spoken=True) == read(nlu, "还是冷打开加热吧", spoken=True)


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
