"""Whether a yes counts, by itself."""

import pytest

from cockpit.core.calls import Call, Decision, Receipt
from cockpit.gate.consent import Question


def question(seat, *by_touch):
    call = Call("tool", {}, "key", 1, seat=seat)
    held = tuple(Receipt(call, Decision("confirm", "rule", by_touch=touch)) for touch in by_touch or [False])
    return Question(held, asked_at=100.0, epoch=1000)


def hear(asked, seat="driver", channel="voice", now=101.0, epoch="1000", child=False):
    return asked.hear_yes("".join(seat), "".join(channel), now, int(epoch), child)


@pytest.mark.parametrize(
    ("now", "hearing"), [(100, "granted"), (114.99, "granted"), (115, "expired"), (1e4, "expired")]
)
def test_a_question_lasts_fifteen_seconds(now, hearing):
    assert hear(question("driver"), now=now) == hearing


@pytest.mark.parametrize("epoch", [999, 1001])
def test_a_resume_or_reconnection_ends_it(epoch):
    assert hear(question("driver"), epoch=epoch) == "expired"


def test_the_loudspeaker_cannot_consent():
    assert hear(question("driver"), channel="loudspeaker") == "from_loudspeaker"


@pytest.mark.parametrize("channel", ["voice", "touch"])
@pytest.mark.parametrize("asked", ["driver", "passenger", "rear_left"])
@pytest.mark.parametrize("seat", ["driver", "passenger", "rear_left"])
def test_only_the_seat_that_was_asked_can_answer(asked, seat, channel):
    assert hear(question(asked), seat, channel) == ("granted" if seat == asked else "not_your_question")


@pytest.mark.parametrize(("asked", "seat"), [("driver", "unknown"), ("unknown", "driver")])
def test_an_unlocated_voice_is_the_driver_only_with_no_child_aboard(asked, seat):
    assert hear(question(asked), seat) == "granted"
    assert hear(question(asked), seat, child=True) == "not_your_question"


def test_an_unlocated_voice_never_answers_for_a_passenger():
    assert hear(question("passenger"), "unknown") == "not_your_question"
    assert hear(question("unknown"), "passenger") == "not_your_question"
    assert hear(question("unknown"), "passenger", "touch") == "not_your_question"


def test_the_drivers_touch_answers_for_an_unlocated_voice():
    assert hear(question("".join("unknown")), "driver", "touch", child=True) == "granted"


@pytest.mark.parametrize("asked", ["unknown", "driver"])
def test_where_touch_is_needed_nothing_else_will_do(asked):
    asking = question(asked, False, True)
    assert hear(asking, "driver", "touch") == "granted"
    for seat, channel in (
        ("driver", "voice"),
        ("unknown", "voice"),
        ("passenger", "touch"),
        ("unknown", "touch"),
    ):
        assert hear(asking, seat, channel) == "needs_touch"


def test_a_question_cannot_be_changed_once_it_is_asked():
    with pytest.raises(AttributeError):
        question("driver").held = ()
