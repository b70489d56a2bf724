"""The classes of harm that a function can do. Rules speak of these, so a new door inherits them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

HazardClass = Literal[
    "door", "lid", "glass", "pinch", "lock", "child_lock", "lamp", "clear_view", "mirror",
    "dazzle", "seat", "braking", "ride", "loudness", "distraction", "comfort", "unclassed",
]  # fmt: skip
HAZARD_CLASSES: tuple[HazardClass, ...] = get_args(HazardClass)


class _Directions(NamedTuple):
    raised: str
    """What switching on, or opening, is called."""
    lowered: str
    riskier: str
    """What a level or a choice counts as, since it may go either way."""


_DIRECTIONS: Mapping[HazardClass, _Directions] = {
    "door": _Directions("open", "close", "open"),
    "lid": _Directions("open", "close", "open"),
    "glass": _Directions("open", "close", "close"),
    "pinch": _Directions("open", "close", "close"),
    "lock": _Directions("lock", "unlock", "unlock"),
    "child_lock": _Directions("lock", "unlock", "unlock"),
    "lamp": _Directions("on", "off", "off"),
    "clear_view": _Directions("on", "off", "off"),
    "dazzle": _Directions("on", "off", "on"),
    "mirror": _Directions("fold", "unfold", "fold"),
    "distraction": _Directions("on", "off", "on"),
}
HAZARD_NAMES = frozenset(HAZARD_CLASSES) | {
    f"{name}.{way}" for name, ways in _DIRECTIONS.items() for way in ways
}
HAZARD_NAMES |= {"outside", "outside.read", "outside.change"}

CLOSINGS = frozenset({"door.close", "lid.close", "glass.close", "pinch.close"})
OPENINGS = frozenset({"door.open", "lid.open", "glass.open", "pinch.open"})
WAYS_OUT = frozenset({"door.open", "lid.open", "lock.unlock", "child_lock.unlock"})


def hazard_name(hazard: HazardClass, change: str) -> str:
    """Such as `door.open`, for a door that is switched on. A class with no directions is its own name."""
    if (ways := _DIRECTIONS.get(hazard)) is None or change == "halt":
        return hazard
    way = ways.riskier if change == "set" else ways.raised if change in ("on", "open") else ways.lowered
    return f"{hazard}.{way}"
