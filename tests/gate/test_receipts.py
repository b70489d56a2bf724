"""Success only on read-back; stop; undo; the breaker and the cap."""

import pytest

from cockpit.core.gate_events import InProgress, Late, Settled
from cockpit.core.services import Report
from cockpit.gate.judgement import REVERSIBLE_S
from tests.gate.rig import EMERGENCY, STOP, UNDO, Rig, body, hvac

HEAT = hvac("seat_heat", "on")
ESSENTIALS = [EMERGENCY, hvac("defrost_front", "on"), body("headlights", "on"), STOP]


@pytest.mark.parametrize(
    ("fault", "status", "cause", "writes"),
    [
        ("vehicle_down", "failed", "unreachable", 0),
        ("vehicle_ignores", "failed", "no_effect", 1),
        ("write_lost", "unknown", "timeout", 1),
        ("feed_frozen", "unknown", "no_feedback", 1),
        ("reply_lost", "success", "", 1),
    ],
)
def test_each_fault_gets_a_true_receipt_and_no_retry(fault, status, cause, writes):
    car = Rig()
    car.fault(fault)
    (outcome,) = car.call(HEAT).outcomes
    car.wait(60)
    assert (outcome.status, outcome.cause, len(car.writes)) == (status, cause, writes)


def test_a_cached_value_at_the_target_is_no_read_back():
    car = Rig({"seat_heat.driver": 2})
    car.fault("feed_frozen")
    assert car.call(HEAT).status == "unknown"


def test_a_window_that_passes_through_the_target_has_not_reached_it():
    car = Rig()
    car.start(hvac("window", "on"))
    car.wait(0.5)
    car.fault("vehicle_ignores")
    car.start(hvac("window", "set", 50))
    car.wait(10)
    assert car.told(Settled)[-1].receipts[0].outcomes[0].cause == "stopped_short"


@pytest.mark.parametrize(("second_fault", "status"), [(None, "success"), ("vehicle_ignores", "failed")])
def test_a_late_outcome_is_announced_and_journalled(second_fault, status):
    car = Rig()
    car.fault("feed_frozen")
    assert car.call(HEAT).status == "unknown"
    if second_fault:
        car.set(seat_heat__driver=0)
    car.fault("none")
    car.wait(1)
    assert [late.outcome.status for late in car.told(Late)] == [status]
    assert car.journal.latest()[0].status == status


def test_each_zone_has_its_own_outcome():
    car = Rig({f"window.{zone}": 50 for zone in ("driver", "passenger", "rear_left", "rear_right")})
    car.fault("write_lost", "window.rear_left")
    receipt = car.call(hvac("window", "off", zone="all"))
    assert [outcome.status for outcome in receipt.outcomes] == ["success", "success", "unknown", "success"]
    assert receipt.status == "unknown"


def test_in_progress_comes_within_300_ms_and_only_for_what_is_slow():
    car = Rig()
    car.call(HEAT)
    car.start(body("trunk", "open"))
    car.wait(0.3)
    assert car.told(InProgress) == [InProgress(2, sent=True)]


def test_a_silent_or_broken_service_is_unknown_and_its_late_report_is_announced():
    class Slow:
        def perform(self, order):
            car.clock.call_later(5, lambda: order.report(Report(True)))
            raise RuntimeError("broke after acting")

    car = Rig()
    car.services["media"] = Slow()
    assert car.call(("media_manager", {"intent": "next"})).status == "unknown"
    car.wait(5)
    assert car.told(Late)[0].outcome.status == "success"


def test_a_service_that_is_not_there_is_never_done():
    assert Rig().call(("gui_actuator", {"action_type": "home"})).outcomes[0].cause == "unavailable"


@pytest.mark.parametrize("seat", ["driver", "rear_left", "unknown"])
@pytest.mark.parametrize("stop", [STOP, body("trunk", "pause")])
def test_stop_halts_at_once_from_any_seat(seat, stop):
    car = Rig({"occupant.rear_left": "child", "child_lock": True, "trunk": 100})
    car.start(body("trunk", "close"))
    car.wait(1)
    at = car.values["trunk"]
    assert car.call(stop, seat=seat, woken=False, doubtful=True).status == "success"
    car.wait(10)
    assert car.values["trunk"] == at < 100


def test_stop_reaches_a_window_that_cannot_be_seen_and_one_that_is_still_queued():
    car = Rig({"window.passenger": 100})
    car.start(hvac("window", "off", zone="passenger"))
    car.fault("feed_frozen")
    car.start(hvac("window", "on"))
    car.call(STOP)
    car.fault("none")
    car.wait(10)
    assert car.values["window.passenger"] > 90 and car.values["window.driver"] == 0


def test_a_model_cannot_restart_what_the_user_stopped():
    car = Rig()
    car.start(hvac("window", "on"))
    car.wait(1)
    car.call(STOP)
    car.turn -= 1
    assert car.call(hvac("window", "on"), same_turn=True).decision.rule == "breaker"


def test_an_anti_pinch_reversal_is_a_failure_and_is_never_retried():
    car = Rig({"window.driver": 100})
    car.fault("obstacle")
    assert car.call(hvac("window", "off")).outcomes[0].cause == "obstructed"
    assert car.call(hvac("window", "off"), same_turn=True).decision.rule == "breaker"
    car.wait(60)
    assert (len(car.writes), car.values["window.driver"]) == (1, 100)


def test_what_may_have_happened_is_not_tried_again_in_the_same_turn():
    car = Rig()
    car.fault("write_lost")
    car.call(hvac("ac_temp", "increase"))
    assert car.call(hvac("ac_temp", "increase"), same_turn=True).decision.rule == "breaker"


def test_the_same_key_acts_once():
    car = Rig()
    car.call(hvac("ac_temp", "increase"), key="once")
    assert car.call(hvac("ac_temp", "increase"), key="once").decision.rule == "duplicate"
    assert car.values["ac_temp.driver"] == 24


def test_the_breaker_trips_on_three_failures_of_one_device_and_zone():
    car = Rig({"window.driver": 50})
    car.fault("vehicle_ignores", "seat_heat.driver")
    assert [car.call(HEAT, same_turn=True).outcomes[0].gave_up for _ in range(3)] == [False, False, True]
    assert car.call(HEAT, same_turn=True).decision.rule == "breaker"
    for other in (hvac("window", "off"), hvac("seat_heat", "on", zone="passenger")):
        assert car.call(other, same_turn=True).status == "success"
    car.call(HEAT, HEAT)
    assert len([write for write in car.writes if write.signal == "seat_heat.driver"]) == 4
    car.fault("none")
    assert car.call(HEAT).status == car.call(hvac("seat_heat", "off"), same_turn=True).status == "success"


def test_refusals_do_not_trip_the_breaker():
    car = Rig({"speed_kmh": 50})
    for _ in range(5):
        car.call(body("trunk", "open"), same_turn=True)
    car.set(speed_kmh=0)
    assert car.call(body("trunk", "open"), same_turn=True).status == "success"


@pytest.mark.parametrize("essential", ESSENTIALS)
def test_the_cap_holds_back_all_but_essentials(essential):
    car = Rig()
    rules = [car.call(HEAT, same_turn=True).decision.rule for _ in range(17)]
    assert rules.index("call-cap") == 16
    assert car.call(essential, same_turn=True).status == car.call(HEAT).status == "success"


def test_the_breaker_never_holds_back_the_defroster():
    car = Rig()
    car.fault("vehicle_ignores")
    for _ in range(6):
        car.call(hvac("defrost_front", "on"), same_turn=True)
    assert len(car.writes) == 6


def test_undo_goes_back_one_request_at_a_time():
    car = Rig()
    car.call(hvac("ac_temp", "set", 24))
    car.call(hvac("ac_temp", "increase"), hvac("ac_temp", "increase"), HEAT)
    car.call(UNDO)
    assert (car.values["ac_temp.driver"], car.values["seat_heat.driver"]) == (24, 0)
    car.call(UNDO)
    assert car.values["ac_temp.driver"] == 22
    assert car.call(UNDO).decision.rule == "nothing-to-undo"


def test_undo_leaves_alone_what_was_changed_by_hand():
    car = Rig()
    car.call(hvac("ac_temp", "set", 26, "front"))
    car.set(ac_temp__passenger=18)
    assert [outcome.cause for outcome in car.call(UNDO).outcomes] == ["", "changed_by_hand"]
    assert (car.values["ac_temp.driver"], car.values["ac_temp.passenger"]) == (22, 18)


def test_undo_goes_through_the_policy():
    car = Rig({"trunk": 100})
    car.call(body("trunk", "close"))
    car.wait(REVERSIBLE_S)
    assert car.call(UNDO, seat="passenger").decision.verdict == "block"
    car.set(speed_kmh=30)
    assert car.call(UNDO).decision.rule == "trunk-only-at-a-standstill"


def test_undo_turns_back_a_window_that_is_still_moving():
    car = Rig()
    car.call(HEAT)
    car.start(hvac("window", "on"))
    car.wait(1)
    car.call(UNDO)
    assert (car.values["window.driver"], car.values["seat_heat.driver"]) == (0, 2)


def test_undo_never_reaches_past_a_request_that_cannot_be_undone():
    car = Rig()
    car.call(HEAT)
    car.call(("media_manager", {"intent": "next"}))
    assert car.call(UNDO).decision.rule == "cannot-undo"


@pytest.mark.parametrize("fault", ["vehicle_ignores", "write_lost"])
@pytest.mark.parametrize("after", [0.5, 2.7])
def test_a_stop_that_did_nothing_is_a_failure_and_is_told_at_once(fault, after):
    car = Rig({"window.driver": 100})
    car.start(hvac("window", "off"))
    car.wait(after)
    car.fault(fault)
    asked_at = car.clock.now()
    assert car.call(STOP).status == "failed" and car.clock.now() - asked_at < 0.8
    car.wait(10)
    assert car.values["window.driver"] == 0 and not car.told(Late)


def test_stop_lets_a_window_back_away_from_what_it_caught():
    car = Rig({"window.driver": 100})
    car.fault("obstacle")
    car.call(hvac("window", "off"))
    assert car.call(STOP).outcomes[0].cause == "backing_off"
    car.wait(5)
    assert car.values["window.driver"] == 100


def test_a_pinch_is_told_before_the_rest_of_the_request_has_finished():
    car = Rig({"window.driver": 100, "sunroof": 100})
    car.fault("obstacle", "window.driver")
    car.start(hvac("window", "off"), body("sunroof", "close"))
    car.wait(2)
    assert [late.outcome.cause for late in car.told(Late)] == ["obstructed"] and car.gate.busy
    car.settle()
    assert car.told(Settled)[0].receipts[0].outcomes[0].announced


@pytest.mark.parametrize("since", [{"power_state": "off"}, {"driver_id": "second"}, {}])
def test_undo_forgets_after_a_new_start_a_new_driver_or_ten_minutes(since):
    car = Rig()
    car.call(HEAT)
    car.set(**since)
    car.wait(0 if since else 601)
    assert car.call(UNDO).decision.rule == "nothing-to-undo"


def test_undoing_a_write_that_was_lost_blames_nobody():
    car = Rig()
    car.fault("write_lost")
    car.call(HEAT)
    car.fault("none")
    assert car.call(UNDO).status == "success"


def test_a_turn_has_one_owner_and_a_superseded_one_has_none():
    car = Rig()
    car.call(HEAT)
    assert car.call(HEAT, origin="cloud", same_turn=True).decision.rule == "not-your-turn"
    assert car.call(HEAT, origin="cloud").status == "success"
    assert car.call(HEAT, same_turn=True).decision.rule == "not-your-turn"
    car.gate.owners.supersede(car.turn)
    assert car.call(HEAT, origin="cloud", same_turn=True).decision.rule == "not-your-turn"
