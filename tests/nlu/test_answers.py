"""A yes is consent to open a window at speed, so nothing else may pass for one."""

import pytest

from cockpit.core.intents import Answer, Do, Later, Missing, Stop
from tests.nlu.talking import read

YES = "确定|确定。|是的|好的|好的，打开吧|打开吧|可以|確認"
YES += "|yes|Yes, please.|yes, open it|I'm sure|go ahead|Hey Jarvis, yes"
NO = "不|不用了|不确定|好吧算了|别开|取消|no|No thanks.|don’t do it|I'm not sure|never mind|yeah no"
NEITHER = (
    "嗯|嗯嗯|哦|是吗|确定？|是吧|好了|可以吗|好的，但是只开一点|他说可以|好像可以"
    "|uh-huh|mm|hmm|yes?|yes but not yet"
    "|yes, but only a bit|are you sure|he said yes|yesterday|okay so what now|thanks|sure about what"
)


@pytest.mark.parametrize("spoken", [False, True])
def test_only_a_clear_yes_is_a_yes(nlu, spoken):
    def answer(text):
        return read(nlu, text, spoken=spoken).intents

    assert [text for text in YES.split("|") if answer(text) != (Answer(True),)] == []
    assert [text for text in NO.split("|") if answer(text) != (Answer(False),)] == []
    assert [text for text in NEITHER.split("|") if Answer(True) in answer(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "停",
        "停停停",
        "停下！",
        "别动",
        "停止升窗",
        "天窗暂停",
        "stop",
        "no, stop",
        "stop it",
        "stop the window",
    ],
)
def test_a_bare_stop(nlu, text):
    assert read(nlu, text).intents == (Stop(),)


@pytest.mark.parametrize(
    "text", ["stop the music", "stop navigation", "停止播放", "停止导航", "不要停", "don't stop"]
)
def test_stopping_something_else_is_no_bare_stop(nlu, text):
    assert Stop() not in read(nlu, text).intents


PLACES = tuple(
    Do("nav_commander", {"action": "navigate_to", "poi_name": name}) for name in ("Shell", "中石化", "Esso")
)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("第二个", 1),
        ("去第一个吧", 0),
        ("最后一个", 2),
        ("中石化", 1),
        ("The second one.", 1),
        ("number 3", 2),
        ("Esso", 2),
    ],
)
def test_a_place_is_chosen_by_number_or_name(nlu, text, place):
    assert read(nlu, text, choices=PLACES).intents == (PLACES[place],)


@pytest.mark.parametrize("text", ["第五个", "不要中石化", "not Esso"])
def test_a_place_that_is_refused_or_not_offered_is_not_chosen(nlu, text):
    assert not set(map(repr, read(nlu, text, choices=PLACES).intents)) & set(map(repr, PLACES))


def test_a_time_completes_a_vague_timer(nlu):
    (intent,) = read(nlu, "等会把天窗关上>>五分钟").intents
    assert intent == Later((Do("body_control", {"device": "sunroof", "action": "close"}),), after_s=300)


def test_a_new_command_is_not_taken_for_the_name_that_was_asked_for(nlu):
    missing = Missing("destination", Do("nav_commander", {"action": "navigate_to"}))
    assert read(nlu, "下一首", missing=missing).intents == (Do("media_manager", {"intent": "next"}),)
