"""Answers a question about the car from its signals. Nothing acts."""

from cockpit.core.intents import Ask
from cockpit.core.signals import ZONE_GROUPS, Device, Seat, SignalView, Value, Zone, own_zone
from cockpit.dialogue.phrasebook import Phrasebook


def answer(book: Phrasebook, ask: Ask, seat: Seat, signals: SignalView) -> list[str]:
    device = book.profile.devices.get(ask.device)
    named = ZONE_GROUPS.get(ask.zone or own_zone(seat), ())
    zones: list[Zone | None] = (
        [zone for zone in named if zone in device.zones] if device and device.zones else [None]
    )
    if device is None or not zones:
        return [book.say("rule_not-fitted", name=book.devices.get(ask.device, {}).get("name", ask.device))]
    alike: dict[Value | None, list[Zone | None]] = {}
    for zone in zones:
        alike.setdefault(signals.value(device.signal(zone)), []).append(zone)
    return [book.about(device.name, where, _state(device, value), value) for value, where in alike.items()]


def _state(device: Device, value: Value | None) -> str:
    if value is None:
        return "is_unknown"
    if device.kind == "switch":
        return "is_on" if value else "is_off"
    if (device.kind == "position" or device.on is not None) and value == device.low:
        return "is_off"
    return "is_on" if device.kind == "position" and value == device.high else "is_at"
