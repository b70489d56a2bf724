"""Turns a call into what it would do. Rules judge that, however the call was worded."""

from collections.abc import Mapping
from typing import Any, Protocol

from cockpit.core.calls import Effect
from cockpit.core.signals import Device, Profile, Seat, Value, Zone, own_zone, tidy
from cockpit.gate.tools import InvalidCall, Tool


class NotFitted(InvalidCall):
    """This car doesn't have the device, or not in that zone."""

    rule = "not-fitted"


class WholeCar(InvalidCall):
    """One zone was named, and doing it for all would be more than was asked."""

    rule = "whole-car"


class OutOfRange(InvalidCall):
    """The device doesn't take the value."""

    rule = "out-of-range"


class Whereabouts(Protocol):
    def resting_at(self, signal: str) -> Value | None:
        """The signal's value, unless it is unknown or on the move."""

    def base(self, signal: str) -> Value | None:
        """What a relative change starts from."""


def change_of(device: Device, target: Value | None, resting_at: Value | None) -> str:
    if device.kind == "switch":
        return "on" if target else "off"
    if _clears_the_view(device):
        rises = (
            isinstance(target, int | float) and isinstance(resting_at, int | float) and target >= resting_at
        )
        return "on" if rises or target == device.high else "off"
    if device.kind != "position":
        return "set"
    # From a position that is unknown or changing, anything but shutting it might be opening it.
    lower = isinstance(target, int | float) and isinstance(resting_at, int | float) and target < resting_at
    return "close" if lower or target == device.low else "open"


def closes(effect: Effect, profile: Profile) -> bool:
    """Whether a motor shuts something."""
    return effect.change in ("close", "off") and profile.signals[effect.signal or ""].travels


def changes_of(device: Device) -> tuple[str, ...]:
    if not device.writable:
        return ()
    if _clears_the_view(device):
        return ("on", "off")
    return {"switch": ("on", "off"), "position": ("open", "close")}.get(device.kind, ("set",))


def _clears_the_view(device: Device) -> bool:
    """More of it is as safe as switching it on, as with the wipers' speed."""
    return device.kind == "level" and device.hazard == "clear_view"


def resolve(
    tool: Tool, arguments: Mapping[str, Any], seat: Seat, profile: Profile, car: Whereabouts
) -> tuple[Effect, ...]:
    if tool.binding.service:
        return (_command(tool, tool.binding.service, arguments, profile),)
    name, action = arguments.get("device"), arguments.get("action")
    bound = tool.binding.devices.get(name) if isinstance(name, str) else None
    if bound is None:
        raise InvalidCall(f"device: should be one of {', '.join(tool.binding.devices)}")
    if not isinstance(action, str) or action not in bound.actions:
        raise InvalidCall(f"action: for {name} it should be one of {', '.join(bound.actions)}")
    device = profile.devices.get(bound.signal_for.get(action) or bound.signal or str(name))
    if device is None or not device.writable:
        raise NotFitted(f"device: this car has no {name} that can be operated", bound.signal or str(name))
    if action in bound.whole_car and arguments.get("zone", "all") != "all":
        raise WholeCar(f"zone: {name} can {action} only the whole car; leave zone out", device.name)
    verb, value = tool.binding.verb(action), arguments.get("value")
    zones = _zones(device, str(arguments.get("zone", own_zone(seat))))
    return tuple(_change(device, zone, verb, value, car) for zone in zones)


def _command(tool: Tool, service: str, arguments: Mapping[str, Any], profile: Profile) -> Effect:
    command = str(arguments.get(tool.binding.command))
    emergency = tool.binding.emergency
    if (
        emergency
        and command == emergency.command
        and str(arguments.get(emergency.field)) in profile.emergency_numbers
    ):
        command = emergency.becomes
    return Effect(service, command, arguments=dict(arguments))


def _zones(device: Device, named: str) -> tuple[Zone | None, ...]:
    if not device.zones:
        return (None,)
    if not (zones := device.zones_for(named)):
        raise NotFitted(f"zone: this car has {device.name} only for {', '.join(device.zones)}", device.name)
    return zones


def _change(device: Device, zone: Zone | None, verb: str, value: object, car: Whereabouts) -> Effect:
    signal = device.signal(zone)
    before = car.base(signal)
    if verb == "halt":
        if not device.travels or value is not None:
            raise InvalidCall("action: only something that travels can be paused, and with no value")
        return Effect(device.name, "halt", zone, signal, before, verb=verb)
    target: Value | None
    at_limit = False
    if verb in ("increase", "decrease"):
        target, at_limit = _relative(device, verb, value, before)
    else:
        target = _absolute(device, verb, device.by_name(value))
    change = change_of(device, target, car.resting_at(signal))
    # A step is right only from where it was reckoned.
    only_from = before if device.kind == "level" and verb in ("increase", "decrease") else None
    loud = device.gets_loud(before, target)
    return Effect(device.name, change, zone, signal, before, target, verb, at_limit, only_from, loud=loud)


def _absolute(device: Device, verb: str, value: Any) -> Value:
    if device.kind == "switch" and verb != "set":
        if value is not None:
            raise InvalidCall(f"value: switching {device.name} on or off takes no value")
        return verb == "on"
    if verb == "off" and device.kind != "choice":
        if value not in (None, device.low):
            raise InvalidCall("value: off and close take no value; use set")
        return device.low
    if value is None:
        if verb == "set" or device.kind == "choice":
            raise InvalidCall(f"value: is needed, and for {device.name} it is {device.describe_values()}")
        return device.high if device.on is None else device.on
    if not device.takes(value):
        raise OutOfRange(f"value: for {device.name} it should be {device.describe_values()}", device.name)
    target: Value = tidy(value) if isinstance(value, float) else value
    return target


def _relative(device: Device, verb: str, value: object, before: Value | None) -> tuple[float | None, bool]:
    if device.kind not in ("level", "position"):
        raise InvalidCall(f"action: {device.name} has no levels to step through")
    amount = device.step if value is None else value
    if isinstance(amount, bool) or not isinstance(amount, int | float):
        raise InvalidCall("value: an amount should be a number")
    if amount < device.resolution or not device.on_grid(amount):
        raise OutOfRange(
            f"value: an amount should be above 0, in steps of {device.resolution:g}", device.name
        )
    if not isinstance(before, int | float):
        return None, False
    # A motor can come to rest between two steps.
    start = device.low + round((before - device.low) / device.resolution) * device.resolution
    wanted = start + amount if verb == "increase" else start - amount
    target = min(max(wanted, device.low), device.high)
    return tidy(target), target != wanted
