"""A reading is spoken with its unit, as precisely as is useful, whatever shape the profile gives it."""

import pytest

from cockpit.agent.rulebook import load_rulebook
from cockpit.config.settings import Settings
from cockpit.replay.cab import VirtualCab

PROFILE = """
version: 1
name: van
based_on: reference
signals:
  speed_kmh: {}
  wipers_on: {}
  window: {}
  occupant: {start: {driver: adult, passenger: adult, rear_left: empty, rear_right: empty}}
  doors_locked: {}
  tyre_kpa: {kind: number, range: [0, 6], unit: bar, writable: false, start: 1.8}
  odometer_km: {start: 1234567.4}
"""


@pytest.fixture(scope="module")
def van(tmp_path_factory):
    (profile := tmp_path_factory.mktemp("van") / "van.yaml").write_text(PROFILE)
    return load_rulebook(Settings(profile=profile))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What's the tyre pressure?", "The tyre pressure is at 1.8 bar."),
        ("What's the mileage?", "The odometer reads 1234567 kilometres."),
        ("How much fuel is left?", "This car does not report the fuel level to me."),
        ("Wipers to max", "Sorry, I cannot set the wipers to that."),
    ],
)
def test_a_car_with_its_own_shapes_and_gaps_answers_truly(van, question, answer):
    assert VirtualCab(van).say(question) == answer


def test_a_car_with_no_window_lock_holds_no_passenger_back(van):
    assert VirtualCab(van).say("Open my window", seat="passenger") == "The passenger's window is open."
