"""Consent through the whole gate."""

import pytest

from cockpit.core.gate_events import QuestionClosed
from tests.gate.rig import STOP, Rig, body, hvac


@pytest.fixture
def asked():
    car = Rig({"speed_kmh": 100, "gear": "D"})
    assert car.call(hvac("window", "increase", 30), origin="cloud").status == "pending_confirmation"
    return car


def test_a_yes_does_exactly_what_was_asked_about_once(asked):
    asked.set(window__driver=10)
    assert asked.yes().status == "success"
    assert asked.yes() == "no_question"
    assert [(write.signal, write.target) for write in asked.writes] == [("window.driver", 30)]


def test_silence_is_no(asked):
    asked.wait(15)
    assert asked.told(QuestionClosed) and asked.yes() == "no_question" and not asked.writes


def test_a_model_cannot_consent_by_asking_again(asked):
    for _ in range(3):
        assert (
            asked.call(hvac("window", "increase", 30), origin="cloud", same_turn=True).decision.verdict
            == "confirm"
        )
    assert not asked.writes


def test_a_yes_is_for_the_latest_question_only(asked):
    asked.call(body("sunroof", "open"))
    asked.yes()
    assert [write.signal for write in asked.writes] == ["sunroof"]


@pytest.mark.parametrize("call", [hvac("seat_heat", "on"), STOP])
def test_another_request_closes_the_question(asked, call):
    asked.call(call)
    assert asked.yes() == "no_question"


def test_time_in_suspend_ends_it(asked):
    asked.clock.suspend(0.2)
    asked.wait(0.5)
    assert asked.yes() == "expired"


def test_an_answer_that_does_not_count_leaves_the_question_open(asked):
    assert asked.yes(channel="loudspeaker") == "from_loudspeaker"
    assert asked.yes("passenger") == "not_your_question"
    assert not asked.writes and asked.yes().status == "success"


@pytest.mark.parametrize("change", [{"wipers_on": True}, {"speed_kmh": None}])
def test_new_conditions_need_a_new_yes(asked, change):
    asked.set(**change)
    assert asked.yes().decision.verdict == "confirm" and not asked.writes
    assert asked.yes().status == "success"


def test_a_yes_never_beats_a_block(asked):
    asked.set(occupant__driver="child")
    assert asked.yes().decision.verdict == "block"


def test_one_yes_covers_the_calls_that_were_asked_about_together():
    car = Rig({"speed_kmh": 100})
    car.call(hvac("window", "on"), hvac("seat_heat", "on"), body("sunroof", "open"))
    car.yes()
    assert [write.signal for write in car.writes] == ["seat_heat.driver", "window.driver", "sunroof"]


def test_stop_drops_a_question_that_has_not_been_asked_yet():
    car = Rig({"speed_kmh": 100})
    car.start(body("sunshade", "open"), hvac("window", "on"))
    car.wait(0.5)
    car.call(STOP)
    assert car.yes() == "no_question"
