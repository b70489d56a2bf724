"""Compares what a vehicle says of itself with the profile, and says what to fix."""

from collections.abc import Iterator, Mapping

from cockpit.core.signals import Device, Profile
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle.backends import Point
from cockpit.vehicle.mapping import Coding, Wire
from cockpit.vehicle.wire import describe_signal

Fault = tuple[str, str]
"""A signal, and what to fix."""

_SPELLINGS = {
    "celsius": "°c",
    "degc": "°c",
    "fahrenheit": "°f",
    "percent": "%",
    "degrees": "°",
    "kph": "km/h",
    "kmh": "km/h",
}
CONVERSIONS = {
    ("m/s", "km/h"): (3.6, 0.0),
    ("mph", "km/h"): (1.609344, 0.0),
    ("°f", "°c"): (5 / 9, -160 / 9),
    ("k", "°c"): (1.0, -273.15),
}


def plain_unit(unit: str) -> str:
    return _SPELLINGS.get(unit.lower(), unit.lower())


def against_description(profile: Profile, description: proto.Description) -> Iterator[Fault]:
    served = {info.name: info for info in description.signals}
    for signal, device in profile.signals.items():
        theirs, ours = served.get(signal), describe_signal(signal, device)
        if theirs is None:
            yield signal, "is not in Describe. Serve it, or take it out of the profile"
        elif theirs.type != ours.type:
            yield (
                signal,
                f"is {proto.SignalInfo.Type.Name(theirs.type)}, and should be {device.describe_values()}",
            )
        elif plain_unit(theirs.unit) != plain_unit(ours.unit) and theirs.unit and ours.unit:
            yield signal, f"is in {theirs.unit[:20]}. Serve it in {ours.unit}"
        elif device.writable and not theirs.writable:
            yield signal, "can't be written. Say `writable: false` in the profile"
        elif device.periodic and not theirs.periodic:
            yield signal, "is not periodic, so a dead sensor would go unnoticed. Send it in every update"
        elif (
            device.writable
            and theirs.HasField("maximum")
            and (theirs.minimum > device.low or theirs.maximum < device.high)
        ):
            yield signal, f"goes from {theirs.minimum:g} to {theirs.maximum:g}. Give the profile that range"
        elif device.writable and theirs.choices and (lacking := set(device.choices) - set(theirs.choices)):
            yield signal, f"has no {', '.join(sorted(lacking))}. Take that out of the profile's choices"


def against_points(signal: str, wire: Wire, points: Mapping[str, Point]) -> Iterator[Fault]:
    for name in (name for name in dict.fromkeys(wire.points) if name not in points):
        yield signal, f"{name.lstrip('>')} does not exist. Correct it, or take the signal out of the profile"
    for coding, writes in (
        (wire.reading, False),
        *[(wire.writing, True)] * (wire.device.writable and not wire.calls),
    ):
        for name in (name for name in coding.at if name in points):
            fault = _type_fault(wire.device, coding, points[name])
            if fault := fault or (_write_fault(wire.device, coding, points[name]) if writes else None):
                yield signal, f"{name.lstrip('>')} {fault}"
    device = wire.device
    if wire.calls and (
        lacking := set(device.choices or (False, True) * (device.kind == "switch")) - {*wire.calls}
    ):
        yield signal, f"has no call for {', '.join(sorted(map(str, lacking))).lower()}. Add it to the calls"
    if device.travel_s and device.kind == "switch" and device.writable and not wire.halt:
        yield signal, 'has a motor that "stop" would not halt. Give the map its `halt`'


def _type_fault(device: Device, coding: Coding, point: Point) -> str | None:
    if coding.values:
        kinds = {"flag": (bool,), "text": (str,)}.get(point.type, (int, float))
        for raw in (raw for raws in coding.values.values() for raw in raws[:1] if raw != "max"):
            if type(raw) not in kinds or (point.choices and raw not in point.choices):
                instead = ", ".join(map(str, point.choices)) or f"a {point.type}"
                return f"is never {raw!r}, but {instead}. Correct the values"
        return None
    wanted = {"switch": ("flag",), "choice": ("text",), "text": ("text",)}.get(
        device.kind, ("integer", "number")
    )
    if point.type not in wanted:
        return f"is of the type {point.type}, and ours is {device.describe_values()}. Give the map its values"
    if (line := coding.line(device, point)) is None:
        return "has no range of its own. Give `ends` as numbers"
    units = plain_unit(point.unit), plain_unit(device.unit)
    right = (1.0, 0.0) if units[0] == units[1] != "%" and all(units) else CONVERSIONS.get(units)
    if right and (abs(abs(line[0]) / right[0] - 1) > 0.001 or abs(line[1] - right[1]) > 0.01):
        needed = f"scale: {right[0]:.7g}, offset: {right[1]:.7g}"
        return f"is in {point.unit}, and ours in {device.unit}. Give {needed}"
    return None


def _write_fault(device: Device, coding: Coding, point: Point) -> str | None:
    if not point.writable:
        return "can't be written. Give the map a `write`, or say `writable: false`"
    if device.kind not in ("level", "position"):
        values = device.choices or (False, True) if device.kind in ("switch", "choice") else ()
        lacking = [str(value) for value in values if coding.written(device, point, value) is None]
        return f"has no value for {', '.join(lacking)}. Add it to the values" if lacking else None
    steps = min(1000, round((device.high - device.low) / device.resolution))
    for value in (device.low + step * device.resolution for step in range(steps + 1)):
        raw = coding.written(device, point, value)
        if raw is None or abs(float(coding.read(device, point, raw) or 0) - value) > 1e-4:
            return f"can't be set to {value:g} and read back so. Give the profile a coarser resolution"
        low, high = point.low, point.high
        if (
            not (isinstance(raw, str) or raw in coding.named.values())
            and low is not None
            and high is not None
            and not low - 1e-4 <= raw <= high + 1e-4
        ):
            return f"goes from {low:g} to {high:g}, and {value:g} would be {raw:g}. Correct the range"
    return None
