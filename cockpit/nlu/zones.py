"""The zones that were named, as few calls as cover them."""

from collections.abc import Sequence

from cockpit.core.intents import Context
from cockpit.core.signals import FOUR_SEATS, ZONE_GROUPS, ZONES, Profile, Zone, own_zone, row_of, side_of
from cockpit.nlu.frames import PEOPLE, Frame

_ROWS = ("front", "rear", "third")
_EVERYWHERE = ("every", "all", "others")


def seats_in(frame: Frame, context: Context, car: Profile) -> tuple[Zone, ...]:
    """Empty when no zone was named. A seat that is named stays in, even if the car lacks it."""
    named = _named(frame.zones, context, car)
    if frame.excepted:
        left_out = _named(frame.excepted, context, car)
        return tuple(zone for zone in named or car.seats if zone not in left_out)
    if frame.zones == ("others",):
        return tuple(zone for zone in car.seats if zone != own_zone(context.seat))
    return named or (car.seats if frame.has("plural") else ())


def _named(words: Sequence[str], context: Context, car: Profile) -> tuple[Zone, ...]:
    # "All" beside a row or a side means all of that row or side.
    own = own_zone(context.seat)
    row_behind = "third" if row_of(own) > 1 and "third_left" in car.seats else "rear"
    behind = f"{row_behind}_{side_of(own, car.wheel)}"
    narrow = [behind if word == "behind" else word for word in words if word not in _EVERYWHERE]
    if not narrow:
        return car.seats if words else ()
    sides = {zone for zone in ZONES if side_of(zone, car.wheel) in narrow}
    rows = {zone for word in narrow if word in _ROWS for zone in ZONE_GROUPS[word]}
    seats = {seat for word in narrow for seat in _seats_of(word, context, car)}
    chosen = seats | (
        sides & rows if sides and rows else rows if rows else set() if seats & set(ZONES) else sides
    )
    fitted = tuple(zone for zone in ZONES if zone in chosen and (zone in car.seats or zone in seats))
    return fitted or tuple(zone for zone in ZONES if zone in chosen)


def _seats_of(word: str, context: Context, car: Profile) -> Sequence[str]:
    """People are found by where the car says that somebody sits, or else by where they usually do."""
    own = own_zone(context.seat)
    if word not in PEOPLE:
        return ({"own": own, "opposite": opposite(own)}.get(word, word),)
    seated = {
        zone: context.signals and context.signals.value(f"occupant.{zone}")
        for zone in car.seats
        if zone != own
    }
    if word == "children":
        rear = [zone for zone, who in seated.items() if row_of(zone) > 1 and who != "empty"]
        return [zone for zone, who in seated.items() if who == "child"] or rear or FOUR_SEATS[2:]
    served = [zone for call in context.latest if (zone := str(call.arguments.get("zone"))) in seated]
    if word == "them" and served:
        return served
    adults = [zone for zone, who in seated.items() if who == "adult"]
    present = [zone for zone, who in seated.items() if who not in ("empty", None)]
    return (adults or present or list(seated))[:1]


def opposite(zone: str) -> str:
    """The seat beside it, or the other row."""
    pairs = (
        ("driver", "passenger"),
        ("rear_left", "rear_right"),
        ("third_left", "third_right"),
        ("front", "rear"),
    )
    return next((pair[pair[0] == zone] for pair in pairs if zone in pair), zone)


def grouped(seats: Sequence[Zone], car: Profile) -> list[str]:
    """As the tools name them: all the car's seats are `all`."""
    left, groups = set(seats), []
    for name in ("all", *_ROWS, *ZONES):
        members = set(ZONE_GROUPS[name]) & {*car.seats, *seats}
        if members and left >= members and (len(members) > 1 or name in ZONES):
            groups.append(name)
            left -= members
    return sorted(groups, key=lambda name: ZONES.index(ZONE_GROUPS[name][0]))
