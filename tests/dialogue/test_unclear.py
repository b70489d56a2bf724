"""Words that the recogniser couldn't make out."""

from tests.dialogue.cab import Cab

UNCLEAR = {"recognised": True, "confidence": 0.3, "unclear": True}
AGAIN = "I did not catch that, so please say it again."


def test_they_act_on_nothing_and_are_asked_for_again_only_after_the_wake_word():
    cab = Cab()
    cab.say("Set the temperature to 25", **UNCLEAR)
    cab.say("Set the temperature to 25", address="follow_up", **UNCLEAR)
    assert (cab.said, cab.values["ac_temp.driver"]) == ([AGAIN], 22)


def test_they_are_no_yes_and_leave_the_question_open():
    cab = Cab({"speed_kmh": 100, "gear": "D"})
    cab.say("Open the window")
    assert (cab.say("Yes", address="follow_up", **UNCLEAR), cab.values["window.driver"]) == (AGAIN, 0)
    cab.say("Yes", address="follow_up")
    assert cab.values["window.driver"] == 100


def test_they_halt_what_is_closing():
    cab = Cab({"window.driver": 100})
    cab.start("Close the window")
    cab.clock.advance(0.6)
    cab.say("Turn on the radio", address="overheard", **UNCLEAR)
    assert 70 < cab.values["window.driver"] < 90


def test_a_call_for_help_in_them_is_offered():
    cab = Cab()
    assert cab.say("Call 911", **UNCLEAR).endswith("dial 9 1 1?") and not cab.line


def test_a_yes_in_them_accepts_an_offer_of_help():
    cab = Cab()
    cab.say("I can't breathe")
    cab.say("Yes", **UNCLEAR)
    assert cab.line == "911"


def test_a_refusal_in_them_halts_what_is_opening():
    cab = Cab()
    cab.start("打开天窗")
    cab.clock.advance(0.6)
    cab.say("不要打开天窗", **UNCLEAR)
    assert 0 < cab.values["sunroof"] < 50
