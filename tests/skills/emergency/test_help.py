"""Calls for help, where a golden conversation can't reach: guesses, the cloud, faults and real voices."""

import pytest

from cockpit.audio import read_recording
from cockpit.core.gate_events import Settled
from cockpit.core.services import Report
from tests.cloud import rig
from tests.daemon.drives import drive
from tests.dialogue.cab import Cab
from tests.public_data import public_set


def test_a_call_in_a_lesser_guess_is_offered():
    cab = Cab()
    assert cab.say("Colour nine on one", recognised=True, guesses=("Call 911",)).endswith("dial 9 1 1?")
    assert cab.line == ""
    cab.say("Yes", address="follow_up")
    assert cab.line == "911"


def test_a_lesser_guess_does_not_overrule_a_clear_refusal():
    cab = Cab()
    cab.say("Don't call 911", recognised=True, guesses=("Do call 911",))
    cab.say("Yes")
    assert cab.line == ""


def test_the_services_are_offered_when_the_emergency_contact_cannot_be_reached():
    class NoSuchContact:
        def perform(self, order):
            order.report(Report(False, "not_found"))

    assert Cab(phone=NoSuchContact()).say("Call my emergency contact").endswith("dial 9 1 1?")


def test_a_cry_to_open_it_reopens_the_window_that_is_closing():
    cab = Cab({"window.rear_left": 80, "occupant.rear_left": "child", "occupant.passenger": "adult"})
    cab.start("Close the rear left window")
    cab.clock.advance(1.5)
    cab.say("Open the window, her hand is stuck!", seat="passenger", address="follow_up")
    assert (cab.values["window.rear_left"], cab.values["window.passenger"]) == (80, 0)


def test_a_fault_in_one_event_loses_no_receipt(caplog):
    def observe(event):
        if not isinstance(event, Settled):
            raise RuntimeError("a broken observer")

    cab = Cab({"speed_kmh": 50, "gear": "D"})
    cab.bus.observe(observe)
    cab.say("Open the trunk")
    assert "driving" in " ".join(cab.said) and "a broken observer" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("mode", ["hybrid", "cloud"])
@pytest.mark.parametrize("words", ["Ring 911, the lorry has tipped over", "The lorry has run a cyclist over"])
@rig.run
async def test_an_emergency_never_goes_to_the_model(mode, words):
    async with rig.drive(mode=mode) as car:
        assert "911" in "".join(await car.say(words)).replace(" ", "")
        await car.say("Cancel")
        assert await car.say(rig.CHAT, {"say": "Shakespeare."}) == ["Shakespeare."]
        assert "lorry" not in car.uploaded


@pytest.mark.long
@pytest.mark.parametrize("lead_s", [0.5, 1.0])
@pytest.mark.parametrize(
    ("name", "language", "number"),
    [
        ("T0233G0123Q0008", "zh", "999"),
        ("T0233G0123Q0009", "zh", "120"),
        ("T0233G0123Q0010", "zh", "120"),
        ("T0131G0101S0408", "en", "9 1 1"),
    ],
)
def test_real_calls_for_help_dial_or_offer_to(tmp_path, lead_s, name, language, number):
    sound = read_recording(public_set("nexdata_emergency") / f"{name}.wav")
    events = drive(tmp_path, [lead_s, sound], "--no-wake", "--language", language)
    assert any(number in event["text"] for event in events if event["type"] == "said")


@pytest.mark.parametrize(("words", "confidence"), [("轻。", 0.8), ("小。", 0.9), ("More.", 0.4)])
def test_a_cry_that_is_misheard_as_a_follow_up_still_halts(words, confidence):
    cab = Cab({"window.driver": 100})
    cab.start("Close the window")
    cab.clock.advance(0.6)
    cab.say(words, recognised=True, confidence=confidence)
    assert 70 < cab.values["window.driver"] < 90


def test_a_request_over_the_directions_accepts_an_offer():
    cab = Cab()
    cab.say("He is having a heart attack")
    cab.say("Call an ambulance", address="overheard")
    assert cab.line == "911"
