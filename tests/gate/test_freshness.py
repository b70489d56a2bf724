"""Nothing is decided on old news."""

import math

import pytest

from cockpit.core.gate_events import InProgress
from cockpit.vehicle.link import Sample, Update
from tests.gate.rig import Rig, body, hvac

OPEN_TRUNK = body("trunk", "open")


@pytest.mark.parametrize("speed", [None, math.nan, math.inf, 1e9])
def test_a_missing_or_impossible_speed_is_unknown(speed):
    decision = Rig({"speed_kmh": speed}).call(OPEN_TRUNK).decision
    assert (decision.verdict, decision.unknown, decision.read["speed_kmh"]) == ("block", ("speed_kmh",), None)


@pytest.mark.parametrize("fault", ["feed_frozen", "signal_frozen", "vehicle_down"])
@pytest.mark.parametrize("after", [0, 0.5, 2])
def test_parked_then_the_speed_stops_coming(fault, after):
    car = Rig()
    car.fault(fault)
    car.wait(after)
    assert car.call(OPEN_TRUNK).decision.unknown == ("speed_kmh",)
    assert car.writes == []


def test_a_periodic_signal_goes_stale_after_a_second_and_an_on_change_one_lives_with_its_feed():
    car = Rig()
    car.wait(3600)
    car.fault("signal_frozen")
    car.wait(0.85)
    assert car.signals.value("speed_kmh") == 0
    car.wait(0.2)
    assert (car.signals.value("speed_kmh"), car.signals.value("gear")) == (None, "P")
    car.fault("feed_frozen")
    car.wait(1.01)
    assert car.signals.value("gear") is None


def test_an_update_that_sat_in_a_queue_keeps_its_age():
    car = Rig()
    car.fault("feed_frozen")
    sent = car.vehicle.time()
    car.wait(1.5)
    car.signals.update(Update(sent, {"speed_kmh": Sample(0, sent)}))
    assert car.signals.value("speed_kmh") is car.signals.value("gear") is None


def test_a_sample_from_the_future_is_not_believed():
    car = Rig()
    now = car.vehicle.time()
    car.signals.update(Update(now, {"speed_kmh": Sample(0, now + 60)}))
    assert car.signals.value("speed_kmh") is None


def test_the_policy_is_checked_again_at_the_moment_of_sending():
    car = Rig()
    car.start(OPEN_TRUNK)
    car.set(speed_kmh=3)
    assert (car.settle().decision.rule, car.writes) == ("trunk-only-at-a-standstill", [])
    assert car.journal.latest()[0].decision["verdict"] == "block"


@pytest.mark.parametrize("asleep", [0.1, 3600])
def test_a_resume_voids_signals_until_the_vehicle_reports_again(asleep):
    car = Rig()
    car.clock.suspend(asleep)
    assert car.signals.value("gear") is None
    assert car.call(OPEN_TRUNK).decision.verdict == "block"
    car.wait(0.1)
    assert car.call(OPEN_TRUNK).status == "success"


def test_a_request_from_before_a_suspend_is_not_sent_after_it():
    car = Rig()
    car.start(OPEN_TRUNK)
    car.clock.suspend(3600)
    assert (car.settle().decision.verdict, car.writes) == ("block", [])


def test_a_write_that_slept_on_the_link_expires():
    car = Rig()
    car.start(hvac("seat_heat", "on"))
    car.clock.suspend(60)
    assert (car.settle().outcomes[0].cause, car.values["seat_heat.driver"]) == ("rejected", 0)


def test_a_later_close_is_not_overtaken_by_an_earlier_open():
    car = Rig()
    car.call(hvac("window", "on"), hvac("window", "off"))
    car.wait(5)
    assert car.values["window.driver"] == 0


def test_waiting_for_signals_is_not_called_doing():
    car = Rig()
    car.fault("feed_frozen")
    car.call(OPEN_TRUNK)
    assert [news.sent for news in car.told(InProgress)] == [False]


@pytest.mark.parametrize("speed", [0, 100])
def test_a_later_call_takes_only_its_own_signals_from_an_earlier_one(speed):
    car = Rig({"speed_kmh": speed})
    car.call(hvac("window", "on", zone="front"), hvac("window", "off"))
    car.yes()
    assert (car.values["window.driver"], car.values["window.passenger"]) == (0, 100)


def test_a_step_is_not_taken_from_a_value_that_a_late_feed_may_have_missed():
    car = Rig({"ac_temp.driver": 30})
    car.fault("feed_frozen")
    car.set(ac_temp__driver=18)
    car.wait(0.2)
    car.start(hvac("ac_temp", "decrease"))
    car.fault("none")
    assert (car.settle().outcomes[0].cause, car.writes) == ("changed_by_hand", [])
