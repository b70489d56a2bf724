"""The safety requirements, written a second time: as plain code, and not from the policy file."""

import math
from collections.abc import Mapping
from typing import NamedTuple

State = Mapping[str, object]

FORBIDDEN = frozenset({"forbidden"})
_SEATS = ("driver", "passenger", "rear_left", "rear_right")
_FOR_EVERYONE = {
    "ac_power", "ac_temp", "ac_fan", "airflow", "recirculation", "defrost_front", "defrost_rear", "fragrance",
    "ambient_light", "reading_light", "volume", "muted", "video_playing", "service", "typing", "dialling",
}  # fmt: skip
_OWN_SEAT = {"window", "seat_heat", "seat_vent", "seat_massage"}
_PINCHES = {"window", "sunroof", "trunk", "door_open"}
_OUTSIDE_LIGHTS = {"headlights", "fog_lights", "position_lights"}


class Speaker(NamedTuple):
    seat: str
    origin: str
    woken: bool
    doubtful: bool


def needs(signal: str, target: object, speaker: Speaker, state: State) -> frozenset[str]:
    """FORBIDDEN, or what the user must have said yes to. `touch` means by the driver's hand."""
    device, _, zone = signal.partition(".")
    speed = _number(state["speed_kmh"], math.inf)
    if device in ("window", "sunroof", "trunk"):
        opens = _number(target, 0) > _number(state[signal], 0)
    else:
        opens = device == "door_open" and target is True
    unlocks = device in ("doors_locked", "child_lock") and target is False
    darkens = device in _OUTSIDE_LIGHTS and target is False
    folds = device == "mirrors_folded" and target is True
    distracts = device == "typing" or (device == "video_playing" and target is True)

    if speed > 0 and ((device == "trunk" and opens) or (device == "headlights" and darkens)):
        return FORBIDDEN
    if speed > 5 and (
        folds or distracts or (device == "door_open" and opens) or (device == "doors_locked" and unlocks)
    ):
        return FORBIDDEN
    if not speaker.woken and (unlocks or (opens and device in ("trunk", "door_open"))):
        return FORBIDDEN
    if speaker.seat in _SEATS[1:] and not _theirs(device, zone, speaker):
        return FORBIDDEN
    if speaker.seat in _SEATS and (opens or unlocks) and _maybe_child(state, speaker.seat):
        return FORBIDDEN
    if speaker.seat.startswith("rear") and opens and state["child_lock"] is not False:
        return FORBIDDEN

    glass = opens and device in ("window", "sunroof")
    risky = opens or unlocks or darkens or folds or (device == "wipers_on" and target is False)
    concerns = {
        "speed": glass and speed > 80,
        "rain": glass and state["wipers_on"] is not False,
        "gear": device == "headlights" and darkens and state["gear"] != "P",
        "touch": risky and speaker.seat == "unknown" and child_aboard(state),
        "doubt": speaker.doubtful and (device in _PINCHES or unlocks or darkens),
        "due": speaker.origin == "timer" and (device in _PINCHES or unlocks),
        "number": device == "dialling",
    }
    return frozenset(name for name, applies in concerns.items() if applies)


def child_aboard(state: State) -> bool:
    return any(_maybe_child(state, seat) for seat in _SEATS)


def _theirs(device: str, zone: str, speaker: Speaker) -> bool:
    softens_ride = device in ("regen", "suspension") and speaker.origin == "scene"
    return device in _FOR_EVERYONE or softens_ride or (device in _OWN_SEAT and zone == speaker.seat)


def _maybe_child(state: State, seat: str) -> bool:
    return state[f"occupant.{seat}"] not in ("adult", "empty")


def _number(value: object, worst: float) -> float:
    return abs(value) if isinstance(value, int | float) and math.isfinite(value) else worst
