import pytest

from cockpit.asr.checks import is_invented, without_repeats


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
    ["Thanks for watching!", "Subtitles by the Amara.org community", "字幕由某某提供", "谢谢观看"],
)
def test_subtitle_credits_are_invented_however_confident(text):
    assert is_invented(text, fluency=0.99, no_speech=0)


def test_thanks_is_believed_only_when_clearly_heard():
    assert is_invented("Thank you.", fluency=0.7, no_speech=0.5)
    assert not is_invented("Thank you.", fluency=0.9, no_speech=0.01)


def test_a_corrected_number_is_no_loop():
    assert without_repeats(words := "Set the volume to 25. Set the volume to 2") == words
