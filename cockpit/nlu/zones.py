"""The zones that were named, as few calls as cover them."""

from collections.abc import Sequence

from cockpit.core.signals import ZONE_GROUPS, ZONES, Seat, Zone, own_zone, side_of
from cockpit.nlu.frames import Frame

_EVERYWHERE = ("every", "all", "others")


def seats_in(frame: Frame, seat: Seat, wheel: str) -> tuple[Zone, ...]:
    """Empty when no zone was named."""
    named = _named(frame.zones, seat, wheel)
    if frame.excepted:
        left_out = _named(frame.excepted, seat, wheel)
        return tuple(zone for zone in named or ZONES if zone not in left_out)
    if frame.zones == ("others",):
        return tuple(zone for zone in ZONES if zone != own_zone(seat))
    return named or (ZONES if frame.has("plural") else ())


def _named(words: Sequence[str], seat: Seat, wheel: str) -> tuple[Zone, ...]:
    # "All" beside a row or a side means all of that row or side.
    narrow = [word for word in words if word not in _EVERYWHERE]
    if not narrow:
        return ZONES if words else ()
    sides = {zone for zone in ZONES if side_of(zone, wheel) in narrow}
    rows = {zone for word in narrow if word in ("front", "rear") for zone in ZONE_GROUPS[word]}
    seats = {own_zone(seat) if word == "own" else word for word in narrow}
    chosen = seats | (
        sides & rows if sides and rows else rows if rows else set() if seats & set(ZONES) else sides
    )
    return tuple(zone for zone in ZONES if zone in chosen)


def grouped(seats: Sequence[Zone]) -> list[str]:
    """As the tools name them: all four seats are `all`."""
    left, groups = set(seats), []
    for name in ("all", "front", "rear", *ZONES):
        if left >= set(ZONE_GROUPS[name]):
            groups.append(name)
            left -= set(ZONE_GROUPS[name])
    return sorted(groups, key=lambda name: ZONES.index(ZONE_GROUPS[name][0]))
