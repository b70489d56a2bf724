"""How one signal lies on a back end: its points, and its values there."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, FiniteFloat, StrictBool

from cockpit.config.document import Form, Text, as_list
from cockpit.core.signals import Device, Value, tidy
from cockpit.vehicle.backends import Point, Raw

_Raw = StrictBool | FiniteFloat | str
_End = FiniteFloat | Literal["min", "max"]
Points = Annotated[list[Text], Field(min_length=1, max_length=8), BeforeValidator(as_list)]


class Coding(Form):
    """One of `values`, `ends`, or `scale` with `offset`. With none, a value is the same on both sides."""

    at: Points
    values: dict[str, Annotated[list[_Raw], Field(min_length=1), BeforeValidator(as_list)]] = {}
    otherwise: _Raw | None = None
    ends: tuple[_End, _End] | None = None
    scale: FiniteFloat = 1
    offset: FiniteFloat = 0
    clamp: StrictBool = False
    named: dict[str, _Raw] = {}
    """Their values for LO, HI and the profile's other names, which lie off the scale."""

    def fault(self, device: Device) -> str | None:
        linear = self.ends is not None or bool(self.model_fields_set & {"scale", "offset"})
        if (self.values and linear) or (self.ends and self.model_fields_set & {"scale", "offset"}):
            return "takes one of values, ends, and scale with offset"
        if linear and not (device.low < device.high < math.inf):
            return f"a {device.kind} has no scale: give values"
        if self.scale == 0 or (self.ends and self.ends[0] == self.ends[1]):
            return "would make every value the same"
        for ours in [
            *map(device.by_name, self.named),
            *(as_ours(device, key) for key in self.values),
            *filter(None, [self.otherwise]),
        ]:
            if not device.holds(ours):
                return f"{ours!r:.40} should be {device.describe_values()}"
        return None

    def line(self, device: Device, point: Point) -> tuple[float, float] | None:
        """Ours is theirs times the first, plus the second. None if the back end doesn't tell its range."""
        if self.ends is None:
            return self.scale, self.offset
        low, high = (
            {"min": point.low, "max": point.high}[end] if isinstance(end, str) else end for end in self.ends
        )
        if low is None or high is None or low == high:
            return None
        scale = (device.high - device.low) / (high - low)
        return scale, device.low - low * scale

    def read(self, device: Device, point: Point, raw: Raw | None) -> Value | None:
        if raw is None:
            return None
        if word := next((word for word, theirs in self.named.items() if theirs == raw), None):
            named: Value = device.by_name(word)
            return named
        if self.values:
            return next(
                (as_ours(device, ours) for ours, theirs in self.values.items() if raw in theirs),
                self.otherwise,
            )
        if isinstance(raw, bool | str) or not math.isfinite(raw):
            return raw
        if (line := self.line(device, point)) is None:
            return None
        # 80 km/h in m/s, as a 32-bit float, must not come back as more than 80.
        value = raw if line == (1, 0) else float(f"{raw * line[0] + line[1]:.6g}")
        value = min(max(value, device.low), device.high) if self.clamp else value
        if device.kind not in ("level", "position") or not device.holds(value):
            return value
        if device.kind == "position":
            # A motor stops between steps, and what is open by a hair is not closed.
            return tidy(value)
        return tidy(device.low + round((value - device.low) / device.resolution) * device.resolution)

    def written(self, device: Device, point: Point, value: Value) -> Raw | None:
        """None if the back end has no such value."""
        raw: Raw | None = value
        if word := next((word for word in self.named if device.by_name(word) == value), None):
            raw = self.named[word]
        elif self.values:
            raw = next(
                (theirs[0] for ours, theirs in self.values.items() if as_ours(device, ours) == value), None
            )
            raw = point.high if raw == "max" and point.type != "text" else raw
        elif not isinstance(value, bool | str):
            line = self.line(device, point)
            raw = line and (value - line[1]) / line[0]
        return fitted(point, raw)


class Halt(Form):
    at: Points
    value: _Raw | None = None


class MapForm(Coding):
    backend: str | None = None
    write: Coding | None = None
    calls: dict[str, Points] = {}
    """In place of `write`: for each of our values, a call of its own."""
    halt: Halt | None = None
    moving: Annotated[list[_Raw], BeforeValidator(as_list)] = []
    """Their values that say that a door is on its way."""


@dataclass(frozen=True)
class Wire:
    """A signal's map, with its zone filled into the names."""

    device: Device
    backend: str
    reading: Coding
    writing: Coding
    halt: Halt | None
    calls: Mapping[Value, list[str]] = field(default_factory=dict)
    moving: Sequence[Raw] = ()

    @property
    def written_at(self) -> list[str]:
        return [name for names in self.calls.values() for name in names] or self.writing.at

    @property
    def points(self) -> list[str]:
        return [
            *self.reading.at,
            *self.written_at * self.device.writable,
            *(self.halt.at if self.halt else ()),
        ]

    def to_reach(self, target: Value, points: Mapping[str, Point]) -> dict[str, Raw | None]:
        """What to write where. Empty if it can't be reached."""
        if not (self.device.writable and points.keys() >= set(self.written_at)):
            return {}
        if self.calls:
            return dict.fromkeys(self.calls.get(target, ()))
        raws = {name: self.writing.written(self.device, points[name], target) for name in self.writing.at}
        return {} if None in raws.values() else raws

    def value(self, points: Mapping[str, Point], raws: Mapping[str, Raw | None]) -> Value | None:
        """Of several points, such as four locks, only what they all say."""
        values = {
            self.reading.read(self.device, points[name], raws.get(name)) if name in points else None
            for name in self.reading.at
        }
        return values.pop() if len(values) == 1 else None


def fitted(point: Point, raw: Raw | None) -> Raw | None:
    return round(raw) if point.type == "integer" and isinstance(raw, float) else raw


def as_ours(device: Device, key: str) -> Value:
    if device.kind == "switch":
        return {"true": True, "on": True, "false": False, "off": False}.get(key.lower(), key)
    try:
        return key if device.kind in ("choice", "text") else tidy(float(key))
    except ValueError:
        return key
