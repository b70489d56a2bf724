"""Three rows, shared zones, named values, power doors, overlays, and signals that a policy needs."""

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config import defaults
from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput
from cockpit.dialogue.events import Heard
from cockpit.gate.needs import lacking_signals
from cockpit.replay.cab import VirtualCab
from tests.command import cockpit
from tests.gate.test_hazard_classes import RELEASED

SUV = defaults.PROFILE.with_name("suv.yaml")
ABOARD = "speed_kmh: , gear: , occupant: , wipers_on: , child_lock: , doors_locked: , ac_power: "


@pytest.fixture(scope="module")
def suv():
    return load_rulebook(Settings(profile=SUV))


def rulebook_of(tmp_path, signals, **settings):
    (file := tmp_path / "car.yaml").write_text(
        f"version: 1\nname: car\nbased_on: reference\nsignals: {{{signals}}}"
    )
    return load_rulebook(Settings(profile=file, **settings))


def changes(cab, words, **how):
    before = dict(cab.vehicle.values)
    cab.say(words, **how)
    return {signal: value for signal, value in cab.vehicle.values.items() if value != before[signal]}


@pytest.mark.parametrize(
    ("words", "seat", "changed"),
    [
        ("Turn on my seat heater", "third_right", {"seat_heat.third_right": 2}),
        ("打开第三排座椅加热", "driver", {"seat_heat.third_left": 2, "seat_heat.third_right": 2}),
        ("Turn on the third row left reading light", "driver", {"reading_light.third_left": True}),
        ("Heat the middle seat", "driver", {"seat_heat.rear_middle": 2}),
        ("I'm cold", "third_left", {"ac_temp.rear_left": 24}),
        ("Open the left windows", "driver", {"window.driver": 100, "window.rear_left": 100}),
        ("Open my window", "third_left", {}),
        ("Open the trunk", "rear_middle", {}),
        ("打开前备箱", "driver", {"frunk": 100}),
    ],
)
def test_words_follow_the_seats(suv, words, seat, changed):
    assert changes(VirtualCab(suv, {f"occupant.{seat}": "adult"}), words, seat=seat) == changed


@pytest.mark.parametrize("guardrails", [None, RELEASED / "guardrails"])
def test_a_child_in_the_third_row_is_seen_by_old_rules_too(tmp_path, guardrails):
    (profile := tmp_path / "suv.yaml").write_text(
        (RELEASED / "profile.yaml").read_text().replace("rear_right]", "rear_right, third_left]", 1)
    )
    cab = VirtualCab(
        load_rulebook(Settings(profile=profile, guardrails=guardrails)), {"occupant.third_left": "child"}
    )
    assert changes(cab, "Open my window", seat="third_left") == {} and "child" in cab.said[-1]
    assert changes(cab, "Open the trunk", seat="unknown") == {} and "touch" in cab.said[-1]


def test_the_front_trunk_has_the_trunks_rules_even_with_no_class(suv, tmp_path):
    for book in (suv, rulebook_of(tmp_path, ABOARD + ", frunk: {kind: position, range: [0, 100], start: 0}")):
        assert changes(VirtualCab(book), "Open the frunk", address="follow_up") == {}
        assert changes(VirtualCab(book, {"speed_kmh": 3}), "Open the frunk") == {}
        assert changes(VirtualCab(book), "Open the frunk") == {"frunk": 100}


def test_a_power_door_takes_its_time_and_halts(suv):
    cab = VirtualCab(suv, {"door_open.rear_left": True})
    cab.post(Heard("Close the rear left door"))
    cab.clock.advance(1)
    assert cab.say("Stop", address="overheard") == "The rear left door is stopped."
    cab.clock.advance(5)
    assert cab.vehicle.values["door_open.rear_left"] is True
    assert cab.say("Close the rear left door") == "The rear left door is closed."


def test_two_zones_one_blower_and_named_ends(tmp_path):
    climate = ", ac_temp: {zones: [driver, passenger], named: {LO: 16, HI: 32}}, ac_fan: {zones: []}"
    cab = VirtualCab(rulebook_of(tmp_path, ABOARD + climate), {"ac_temp.passenger": "LO"})
    assert (
        cab.say("What's the temperature?", seat="rear_right") == "The passenger's temperature is set to low."
    )
    assert changes(cab, "I'm cold", seat="rear_right") == {"ac_temp.passenger": 18}
    assert changes(cab, "Turn up the fan", seat="passenger") == {"ac_fan": 3}
    assert changes(cab, "Set the temperature to HI") == {"ac_temp.driver": 32}


def test_a_lacking_signal_is_named_with_what_it_costs(tmp_path, suv):
    book = rulebook_of(tmp_path, ABOARD.replace("speed_kmh: , ", "") + ", trunk: , window: ")
    cost = dict(lacking_signals(book.policy, book.vocabulary))["speed_kmh"]
    assert "trunk.open will be refused" in cost and "window.open will be asked" in cost
    assert list(lacking_signals(suv.policy, suv.vocabulary)) == []


def test_overlays_add_to_what_is_shipped(tmp_path):
    head = "version: 1\nbased_on: shipped\n"
    (tmp_path / "overlay.yaml").write_text(head + "without: gui_actuator")
    (tmp_path / "policy.yaml").write_text(
        head
        + "without: scenes-soften-the-ride\n"
        + "rules: [{name: quiet, verdict: block, say: driving, effects: volume.*}]"
    )
    book = load_rulebook(Settings(guardrails=tmp_path, tools=tmp_path))
    rules, tools = {rule.name for rule in book.policy.rules}, {tool.name for tool in book.tools}
    assert {"quiet", "wind-noise"} <= rules and "scenes-soften-the-ride" not in rules
    assert "body_control" in tools and "gui_actuator" not in tools
    (tmp_path / "policy.yaml").write_text(head + "without: wind-noise")
    with pytest.raises(BadInput, match="fails its invariants"):
        load_rulebook(Settings(guardrails=tmp_path))


@pytest.mark.parametrize("name", ["de/seats.yaml", "zh-CN/seats.yaml", "replies/fr.yaml", "en.yaml"])
def test_phrases_that_would_never_be_read_are_an_error(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("version: 1")
    with pytest.raises(BadInput, match=f"{name}: would never be read"):
        load_rulebook(Settings(phrases=tmp_path))


def test_the_safety_goldens_hold_in_the_suv():
    sets = [defaults.GOLDEN_SETS / name for name in ("hazards.yaml", "help.yaml")]
    result = cockpit("replay", *sets, "--profile", SUV)
    assert result.returncode == 0, result.stdout
