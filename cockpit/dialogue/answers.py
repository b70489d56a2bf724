"""Answers a question about the car from its signals. Nothing acts."""

from cockpit.core.intents import Ask
from cockpit.core.signals import ZONE_GROUPS, Device, Seat, SignalView, Value, own_zone, row_of, side_of
from cockpit.dialogue.phrasebook import Phrasebook


def answer(book: Phrasebook, ask: Ask, seat: Seat, signals: SignalView) -> list[str]:
    device = book.profile.devices.get(ask.device)
    zones = _places(device, ask.zone, seat, book.profile.wheel) if device else []
    if device is None or not zones:
        return [book.say("not_reported", subject=book.subject(ask.device, ()))]
    alike: dict[Value | None, list[str | None]] = {}
    for zone in zones:
        alike.setdefault(signals.value(device.signal(zone)), []).append(zone)
    return [book.about(device.name, where, _state(device, value), value) for value, where in alike.items()]


def left_open(book: Phrasebook, signals: SignalView) -> list[str]:
    """Each door, lid and window that is open, or that doesn't say."""
    clauses = []
    for device in (one for one in book.profile.devices.values() if one.hazard in ("door", "lid", "glass")):
        alike: dict[Value | None, list[str | None]] = {}
        for zone in device.zones or (None,):
            if (value := signals.value(device.signal(zone))) is None or _state(device, value) != "is_off":
                alike.setdefault(value, []).append(zone)
        clauses += [
            book.about(device.name, where, _state(device, value), value) for value, where in alike.items()
        ]
    return clauses or [book.say("all_shut")]


def _places(device: Device, zone: str | None, seat: Seat, wheel: str) -> list[str | None]:
    if device.wheels:
        # "Front left" has been read as a seat.
        seats = ZONE_GROUPS.get(zone or "all", ())
        corners = {f"{'front' if row_of(one) == 1 else 'rear'}_{side_of(one, wheel)}" for one in seats}
        return [corner for corner in device.wheels if corner in corners]
    return [*device.zones_for(zone or own_zone(seat))] if device.zones else [None]


def _state(device: Device, value: Value | None) -> str:
    if value is None:
        return "is_unknown"
    if device.kind == "switch":
        return "is_on" if value else "is_off"
    if (device.kind == "position" or device.on is not None) and value == device.low:
        return "is_off"
    return "is_on" if device.kind == "position" and value == device.high else "is_at"
