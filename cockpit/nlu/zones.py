"""The zones that were named, as few calls as cover them."""

from collections.abc import Sequence

from cockpit.core.intents import Context
from cockpit.core.signals import ZONE_GROUPS, ZONES, Zone, own_zone, side_of
from cockpit.nlu.frames import PEOPLE, Frame

_EVERYWHERE = ("every", "all", "others")


def seats_in(frame: Frame, context: Context, wheel: str) -> tuple[Zone, ...]:
    """Empty when no zone was named."""
    named = _named(frame.zones, context, wheel)
    if frame.excepted:
        left_out = _named(frame.excepted, context, wheel)
        return tuple(zone for zone in named or ZONES if zone not in left_out)
    if frame.zones == ("others",):
        return tuple(zone for zone in ZONES if zone != own_zone(context.seat))
    return named or (ZONES if frame.has("plural") else ())


def _named(words: Sequence[str], context: Context, wheel: str) -> tuple[Zone, ...]:
    # "All" beside a row or a side means all of that row or side.
    behind = f"rear_{side_of(own_zone(context.seat), wheel)}"
    narrow = [behind if word == "behind" else word for word in words if word not in _EVERYWHERE]
    if not narrow:
        return ZONES if words else ()
    sides = {zone for zone in ZONES if side_of(zone, wheel) in narrow}
    rows = {zone for word in narrow if word in ("front", "rear") for zone in ZONE_GROUPS[word]}
    seats = {seat for word in narrow for seat in _seats_of(word, context)}
    chosen = seats | (
        sides & rows if sides and rows else rows if rows else set() if seats & set(ZONES) else sides
    )
    return tuple(zone for zone in ZONES if zone in chosen)


def _seats_of(word: str, context: Context) -> Sequence[str]:
    """People are found by where the car says that somebody sits, or else by where they usually do."""
    own = own_zone(context.seat)
    if word not in PEOPLE:
        return ({"own": own, "opposite": opposite(own)}.get(word, word),)
    seated = {
        zone: context.signals and context.signals.value(f"occupant.{zone}") for zone in ZONES if zone != own
    }
    if word == "children":
        rear = [zone for zone in ZONE_GROUPS["rear"] if seated.get(zone, "empty") != "empty"]
        return [zone for zone, who in seated.items() if who == "child"] or rear or ZONE_GROUPS["rear"]
    served = [zone for call in context.latest if (zone := str(call.arguments.get("zone"))) in seated]
    if word == "them" and served:
        return served
    adults = [zone for zone, who in seated.items() if who == "adult"]
    present = [zone for zone, who in seated.items() if who not in ("empty", None)]
    return (adults or present or list(seated))[:1]


def opposite(zone: str) -> str:
    """The seat beside it, or the other row."""
    pairs = (("driver", "passenger"), ("rear_left", "rear_right"), ("front", "rear"))
    return next((pair[pair[0] == zone] for pair in pairs if zone in pair), zone)


def grouped(seats: Sequence[Zone]) -> list[str]:
    """As the tools name them: all four seats are `all`."""
    left, groups = set(seats), []
    for name in ("all", "front", "rear", *ZONES):
        if left >= set(ZONE_GROUPS[name]):
            groups.append(name)
            left -= set(ZONE_GROUPS[name])
    return sorted(groups, key=lambda name: ZONES.index(ZONE_GROUPS[name][0]))
