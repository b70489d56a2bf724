import pytest

from cockpit.asr.checks import is_invented, without_repeats
from cockpit.asr.near_misses import near_misses


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        ("Next, next, next, ne", "Next"),
        ("Lock the door. Lock the door. Lock", "Lock the door"),
        ("Open the window. Open the wi", "Open the window"),
        ("打开车窗打开车窗", "打开车窗"),
        ("停停停停停", "停"),
    ],
)
def test_loops_are_cut(heard, kept):
    assert without_repeats(heard) == kept


@pytest.mark.parametrize(
    "text", ["谢谢", "妈妈", "Coco", "12 12", "Open the window. Open the trunk.", "Call Anna, call", ""]
)
def test_real_repetition_is_kept(text):
    assert without_repeats(text) == text


@pytest.mark.parametrize(
    "text",
    ["Thanks for watching!", "Subtitles by the Amara.org community", "字幕由某某提供", "谢谢观看", "..."],
)
def test_subtitle_credits_are_invented_however_confident(text):
    assert is_invented(text, [], confidence=0.99, no_speech=0)


def test_thanks_is_believed_only_when_clearly_heard():
    assert is_invented("Thank you.", [], confidence=0.7, no_speech=0.5)
    assert not is_invented("Thank you.", [], confidence=0.9, no_speech=0.01)


def test_the_prompt_read_back_is_invented_but_a_command_made_of_hints_is_not():
    hints = ["打开", "空调", "车窗", "天窗", "后备箱"]
    assert is_invented("空调。车窗。天窗。后备箱。", hints, confidence=0.9, no_speech=0)
    assert not is_invented("打开空调", hints, confidence=0.9, no_speech=0)


def test_a_near_miss_of_a_hint_is_offered():
    assert [miss.text for miss in near_misses("打开加入吧", ["加热", "车窗"])] == ["打开加热吧"]


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        ("主驾加热", ["副驾"]),
        ("打开前窗", ["天窗"]),
        ("调到十度", ["湿度"]),
        ("打给李达", ["李达", "李娜"]),
        ("去加油", ["加热"]),
    ],
)
def test_meaning_is_not_repaired_away(text, hints):
    assert near_misses(text, hints) == []
