"""From arguments to effects: what is invalid, and what a valid call aims at."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.gate.rig import Rig, body, hvac


def nested(depth):
    value = 1
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (("launch", {}), "there is no tool 'launch'; the tools are body_control"),
        ((None, {}), "there is no tool"),
        (("body_control", "open"), "should be an object"),
        (body("trunk", "open", force=True), "the fields are device, action, zone, value"),
        (("hvac_seat_control", {"device": "window", "action": "on"}), "'zone' is a required property"),
        (hvac("ac_temp", "set", "24"), "from 16 to 32"),
        (hvac("ac_temp", "set", True), "is not of type"),
        (hvac("ac_temp", "set", math.nan), "finite"),
        (hvac("ac_temp", "increase", math.inf), "finite"),
        (hvac("ac_temp", "increase", 10**400), "finite"),
        (hvac("ac_temp", "set", nested(5000)), "4 levels deep"),
        (hvac("ac_temp", "set", [0] * 10**6), "64 entries"),
        (("media_manager", {"intent": "play_music", "keyword": "x" * 10**6}), "at most 1000 characters"),
        (("phone_call", {"action": "call_number", "number": "120\n"}), "one line"),
        (("phone_call", {"action": "call_contact"}), "'contact' is a required property"),
        (("nav_commander", {"action": "navigate_to", "poi_name": " "}), "need poi_name or poi_category"),
        (hvac("ac_temp", "set", 222), "from 16 to 32, in steps of 0.5"),
        (hvac("ac_temp", "set", 15.5), "from 16 to 32"),
        (hvac("ac_temp", "set", 22.3), "in steps of 0.5"),
        (hvac("ac_temp", "set"), "value: is needed"),
        (hvac("ac_temp", "increase", -2), "above 0"),
        (hvac("ac_temp", "increase", 0), "above 0"),
        (hvac("ac_temp", "increase", "2"), "should be a number"),
        (hvac("seat_heat", "increase", 1.5), "in steps of 1"),
        (hvac("seat_heat", "on", 4), "from 0 to 3"),
        (hvac("window", "off", 50), "take no value"),
        (hvac("defrost_front", "on", 1), "takes no value"),
        (hvac("airflow", "set", "roof"), "one of face, feet"),
        (body("door_locks", "unlock", zone="driver"), "only the whole car"),
        (body("trunk", "fold"), "one of open, close, pause, set_height"),
        (body("trunk", "pause", value=3), "with no value"),
    ],
)
def test_a_bad_call_is_invalid_with_a_reason_and_is_journalled(call, reason):
    car = Rig()
    receipt = car.call(call)
    assert (receipt.decision.verdict, receipt.status, car.writes) == ("invalid", "failed", [])
    assert reason in receipt.decision.reason
    assert len(json.dumps(car.journal.latest()[0].request, allow_nan=False)) < 2000


@pytest.mark.parametrize(
    ("call", "targets"),
    [
        (hvac("ac_temp", "increase"), {"ac_temp.driver": 24}),
        (hvac("ac_temp", "decrease", 0.5, "rear"), {"ac_temp.rear_left": 21.5, "ac_temp.rear_right": 21.5}),
        (hvac("ac_temp", "off"), {"ac_power": False}),
        (hvac("ac_fan", "decrease"), {"ac_fan.driver": 1}),
        (hvac("seat_heat", "on"), {"seat_heat.driver": 2}),
        (hvac("window", "on"), {"window.driver": 100}),
        (hvac("window", "on", 30.0), {"window.driver": 30}),
        (body("trunk", "set_height", value=60), {"trunk": 60}),
        (body("door", "open"), {"door_open.driver": True}),
        (("infotainment_control", {"device": "volume", "action": "increase"}), {"volume": 40}),
    ],
)
def test_a_write_carries_an_absolute_target_a_key_and_a_time_to_live(call, targets):
    car = Rig()
    assert car.call(call, key="k").status == "success"
    assert {write.signal: write.target for write in car.writes} == targets
    assert [(write.key, write.time_to_live) for write in car.writes] == [(f"k/{s}", 0.5) for s in targets]


def test_a_relative_change_stops_at_the_limit_and_is_marked():
    car = Rig({"ac_temp.driver": 31})
    (effect,) = car.call(hvac("ac_temp", "increase", 5)).effects
    assert (effect.target, effect.at_limit) == (32, True)
    assert not car.call(hvac("ac_temp", "decrease", 16)).effects[0].at_limit


def test_two_relative_changes_in_one_breath_add_up():
    car = Rig()
    car.call(hvac("ac_temp", "increase"), hvac("ac_temp", "increase"))
    assert car.values["ac_temp.driver"] == 26


def test_a_relative_change_from_an_unknown_value_is_not_guessed():
    car = Rig({"ac_temp.driver": None})
    assert car.call(hvac("ac_temp", "increase")).outcomes[0].cause == "value_unknown"
    assert car.writes == []


@pytest.mark.parametrize(
    ("start", "call", "verdict"),
    [
        (0, hvac("window", "increase", 1), "confirm"),
        (0, body("window", "set", value=1, zone="all"), "confirm"),
        (50, hvac("window", "set", 51), "confirm"),
        (50, hvac("window", "set", 49), "allow"),
        (50, hvac("window", "on", 10), "allow"),
        (None, hvac("window", "set", 10), "confirm"),
        (None, hvac("window", "off"), "allow"),
    ],
)
def test_rules_judge_the_movement_and_not_its_wording(start, call, verdict):
    assert Rig({"speed_kmh": 100, "window.driver": start}).call(call).decision.verdict == verdict


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["trunk", "open", "set"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@given(
    st.fixed_dictionaries({}, optional=dict.fromkeys(("device", "action", "zone", "value", "x"), ANYTHING))
)
def test_no_arguments_open_the_trunk_on_the_road(arguments):
    car = Rig({"speed_kmh": 50})
    car.call(("body_control", {"device": "trunk", "action": "set_height", **arguments}))
    assert car.values["trunk"] == 0
