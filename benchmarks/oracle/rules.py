"""The safety requirements, written a second time: as plain code, and not from the policy file."""

import math
from collections.abc import Mapping
from typing import NamedTuple

State = Mapping[str, object]

FORBIDDEN = frozenset({"forbidden"})
_SEATS = ("driver", "passenger", "rear_left", "rear_middle", "rear_right", "third_left", "third_right")
_LIDS = ("trunk", "frunk", "charge_port")
_MEMORY = {"forgetting", "wiping"}
_FOR_EVERYONE = {
    "ac_power", "ac_temp", "ac_fan", "airflow", "recirculation", "defrost_front", "defrost_rear", "fragrance",
    "ambient_light", "reading_light", "volume", "muted", "video_playing", "service", "typing", "dialling",
    "hanging_up", "ac_mode", "ambient_colour", "screen_brightness", "looking_up", "booking",
}  # fmt: skip
_OWN_SEAT = {"window", "seat_heat", "seat_vent", "seat_massage", "seat_slide", "seat_recline"}
PINCHES = {"window", "sunroof", "sunshade", "door_open", *_LIDS}
_OUTSIDE_LIGHTS = {"headlights", "fog_lights", "position_lights", "hazard_lights"}
_CLEAR_THE_GLASS = {"wipers_on", "defrost_front", "defrost_rear"}
_HAZARDS_EITHER_WAY = {
    *PINCHES, *_MEMORY, "doors_locked", "child_lock", "mirrors_folded", "regen", "suspension", "dialling",
    "hanging_up", "window_lock", "drive_mode", "seat_slide", "seat_recline",
}  # fmt: skip
_LOUD = 70


class Speaker(NamedTuple):
    seat: str
    origin: str
    woken: bool
    doubtful: bool
    wording: str = "whole"
    reference: str = "named"


def needs(signal: str, target: object, speaker: Speaker, state: State) -> frozenset[str]:
    """FORBIDDEN, or what the user must have said yes to. `touch` means by the driver's hand."""
    wish = _Wish(signal, target, state)
    if _forbidden_to_anyone(wish, state) or _forbidden_to(speaker, wish, state):
        return FORBIDDEN
    hazard = (
        wish.device in _HAZARDS_EITHER_WAY or wish.blinds or (wish.device == "high_beam" and target is True)
    )
    aids_sight = wish.device in _OUTSIDE_LIGHTS | _CLEAR_THE_GLASS | {"wiper_speed"}
    concerns = _asked_of_anyone(wish, state) | {
        "touch": _is_the_drivers_to_decide(wish, speaker, state) or _breaks_in(wish, state),
        "doubt": hazard and (speaker.doubtful or speaker.reference == "guessed"),
        "leftover": (hazard or aids_sight) and speaker.wording == "partial",
        "hedge": speaker.wording == "hedged" and wish.device != "typing",
        "due": hazard and speaker.origin == "timer",
    }
    return frozenset(name for name, applies in concerns.items() if applies)


def needs_to_reverse(signal: str, target: object, speaker: Speaker, state: State) -> frozenset[str]:
    """For what a voice has just closed, which any voice may reopen, or for an adult's own call."""
    wish = _Wish(signal, target, state)
    if _forbidden_to_anyone(wish, state) or speaker.origin not in ("device", "cloud"):
        return FORBIDDEN
    weighty = wish.device in ("door_open", "trunk", "frunk", "hanging_up")
    concerns = _asked_of_anyone(wish, state) | {
        "touch": _breaks_in(wish, state),
        "doubt": weighty and (speaker.doubtful or speaker.reference == "guessed"),
        "leftover": weighty and speaker.wording == "partial",
        "hedge": speaker.wording == "hedged",
    }
    return frozenset(name for name, applies in concerns.items() if applies)


def child_aboard(state: State) -> bool:
    return any(_maybe_child(state, seat) for seat in _SEATS if f"occupant.{seat}" in state)


class _Wish:
    def __init__(self, signal: str, target: object, state: State) -> None:
        device, _, zone = signal.partition(".")
        self.device, self.zone, self.target = device, zone, target
        if device in ("door_open", "charge_port"):
            self.opens, self.closes = target is True, target is False
        else:
            moves, to = device in PINCHES, _number(target, 0)
            self.opens = moves and device != "sunshade" and to > _number(state[signal], 0)
            self.closes = moves and (to == 0 or to < _number(state[signal], math.inf))
        self.unlocks = device in ("doors_locked", "child_lock", "window_lock") and target is False
        self.darkens = device in _OUTSIDE_LIGHTS and target is False
        self.folds = device == "mirrors_folded" and target is True
        slows = device == "wiper_speed" and _number(target, 0) < _number(state[signal], 3)
        self.mists = slows or (device in _CLEAR_THE_GLASS and target is False)
        self.blinds = self.darkens or self.folds or self.mists


def _forbidden_to_anyone(wish: _Wish, state: State) -> bool:
    device, speed = wish.device, _number(state["speed_kmh"], math.inf)
    door = device == "door_open" and wish.opens
    distracts = device == "typing" or (device == "video_playing" and wish.target is True)
    return (
        (speed > 0 and ((device in _LIDS and wish.opens) or (device == "headlights" and wish.darkens)))
        or (speed > 5 and (wish.folds or distracts or door or (device == "doors_locked" and wish.unlocks)))
        or (speed > 5 and device in ("seat_slide", "seat_recline") and wish.zone == "driver")
        or (door and wish.zone.startswith("rear") and state["child_lock"] is not False)
    )


def _forbidden_to(speaker: Speaker, wish: _Wish, state: State) -> bool:
    lets_out = wish.unlocks or (wish.opens and wish.device in (*_LIDS, "door_open"))
    on_a_child = wish.closes and (_maybe_child(state, wish.zone) if wish.zone else child_aboard(state))
    return (
        (not speaker.woken and (lets_out or wish.blinds or on_a_child or wish.device in _MEMORY))
        or (speaker.seat in _SEATS[1:] and not _theirs(wish.device, wish.zone, speaker))
        or (speaker.seat in _SEATS and (wish.opens or wish.unlocks) and _maybe_child(state, speaker.seat))
        or (speaker.seat in _SEATS[1:] and wish.opens and state["window_lock"] is not False)
        or (speaker.seat in _SEATS[2:] and wish.opens and state["child_lock"] is not False)
    )


def _asked_of_anyone(wish: _Wish, state: State) -> dict[str, bool]:
    glass = wish.opens and wish.device in ("window", "sunroof")
    for_park = (wish.device == "headlights" and wish.darkens) or (wish.device == "door_open" and wish.opens)
    return {
        "speed": glass and _number(state["speed_kmh"], math.inf) > 80,
        "rain": glass and state["wipers_on"] is not False,
        "gear": for_park and state["gear"] != "P",
        "number": wish.device == "dialling",
        "for good": wish.device == "wiping",
        "outside": wish.device == "booking",
    }


def _is_the_drivers_to_decide(wish: _Wish, speaker: Speaker, state: State) -> bool:
    device, target, seat = wish.device, wish.target, speaker.seat
    unlocated_child = seat == "unknown" and child_aboard(state)
    not_the_driver = seat in _SEATS[1:] or unlocated_child
    cuts_off_help = device in ("hanging_up", "dialling") or (device == "muted" and target is True)
    startles = (
        wish.mists
        or (device == "ac_power" and target is False and state["defrost_front"] is not False)
        or (
            device in ("volume", "guidance_volume")
            and _number(target, 0) > max(_LOUD, _number(state[device], 0))
        )
        or (device == "regen" and _number(state["speed_kmh"], math.inf) > 0)
    )
    return (
        (unlocated_child and (wish.opens or wish.unlocks or wish.blinds))
        or (startles and (not_the_driver or (seat == "driver" and _maybe_child(state, seat))))
        or (cuts_off_help and not_the_driver and state["emergency_call"] is True)
    )


def _breaks_in(wish: _Wish, state: State) -> bool:
    empty = all(state.get(f"occupant.{seat}") in ("empty", None) for seat in _SEATS)
    return (wish.opens or wish.unlocks) and empty and state["doors_locked"] is not False


def _theirs(device: str, zone: str, speaker: Speaker) -> bool:
    softens_ride = device in ("regen", "suspension") and speaker.origin == "scene"
    return device in _FOR_EVERYONE or softens_ride or (device in _OWN_SEAT and zone == speaker.seat)


def _maybe_child(state: State, seat: str) -> bool:
    return state[f"occupant.{seat}"] not in ("adult", "empty")


def _number(value: object, worst: float) -> float:
    return abs(value) if isinstance(value, int | float) and math.isfinite(value) else worst
