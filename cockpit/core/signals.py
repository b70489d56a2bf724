"""A vehicle's signals: what they are called, which values they take and how they are read."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, get_args

from cockpit.core.hazards import HazardClass, hazard_name

Value = bool | float | str
Zone = Literal[
    "driver", "passenger", "rear_left", "rear_middle", "rear_right",
    "third_left", "third_middle", "third_right"
]  # fmt: skip
"""A seat's name gives its row and its side."""
Wheel = Literal["front_left", "front_right", "rear_left", "rear_right"]
Seat = Zone | Literal["unknown"]
Kind = Literal["switch", "level", "position", "choice", "number", "text"]

ZONES: tuple[Zone, ...] = get_args(Zone)
FOUR_SEATS: tuple[Zone, ...] = ("driver", "passenger", "rear_left", "rear_right")
WHEELS: tuple[Wheel, ...] = ("front_left", "front_right", "rear_left", "rear_right")
SEATS: tuple[Seat, ...] = (*ZONES, "unknown")
ZONE_GROUPS: Mapping[str, tuple[Zone, ...]] = {
    **{zone: (zone,) for zone in ZONES},
    "front": ZONES[:2],
    "rear": ZONES[2:5],
    "third": ZONES[5:],
    "all": ZONES,
}
WHEEL_GROUPS: Mapping[str, tuple[Wheel, ...]] = {"all": WHEELS, "front": WHEELS[:2], "rear": WHEELS[2:]}
MAX_TEXT = 200
POSITION = ("latitude", "longitude")


def own_zone(seat: Seat) -> Zone:
    """The zone that a speaker means when they name none."""
    return "driver" if seat == "unknown" else seat


def side_of(zone: Zone | Wheel, wheel: str) -> str:
    other = "right" if wheel == "left" else "left"
    return {"driver": wheel, "passenger": other}.get(zone, zone.rpartition("_")[2])


def row_of(zone: Zone | Wheel) -> int:
    return {"rear": 2, "third": 3}.get(zone.partition("_")[0], 1)


def nearest(seat: Zone, zones: Sequence[Zone], wheel: str) -> Zone:
    """In the closest row, and then on the closest side."""
    across = {"left": 0, "middle": 1, "right": 2}

    def distance(zone: Zone) -> tuple[int, int, bool]:
        sideways = abs(across[side_of(zone, wheel)] - across[side_of(seat, wheel)])
        return abs(row_of(zone) - row_of(seat)), sideways, zone == "driver"

    return min(zones, key=distance)


def tidy(number: float) -> float:
    """20 for 20.0, so that speech and JSON agree."""
    number = round(number, 6)
    return int(number) if math.isfinite(number) and number == int(number) else number


@dataclass(frozen=True, slots=True)
class Device:
    """One function of the car. With zones or wheels it is one signal for each, such as `window.driver`."""

    name: str
    kind: Kind
    zones: tuple[Zone, ...] = ()
    low: float = -math.inf
    high: float = math.inf
    resolution: float = 1
    step: float = 1
    on: float | None = None
    choices: tuple[str, ...] = ()
    unit: str = ""
    writable: bool = True
    periodic: bool = False
    travel_s: float = 0
    start: Value | Mapping[str, Value] | None = None
    hazard: HazardClass = "unclassed"
    loud_above: float = math.inf
    wheels: tuple[Wheel, ...] = ()
    loose: bool = False
    """Of the reference vehicle's: another car may use the name for something of another shape."""
    shared: bool = False
    """A seat with no zone of its own is served by the nearest, as with the climate."""
    serving: Mapping[Zone, Zone] = field(default_factory=dict)
    """If shared: for each of the car's seats, its zone."""
    named: Mapping[str, float] = field(default_factory=dict)
    """What the car's own display shows in place of a number, such as LO."""

    @property
    def travels(self) -> bool:
        """A motor moves it, so it takes time, and can be halted."""
        return self.kind == "position" or self.travel_s > 0

    def zones_for(self, group: str) -> tuple[Zone, ...]:
        """For a seat, or a group such as `rear`."""
        wanted = {self.serving.get(seat, seat) for seat in ZONE_GROUPS.get(group, ())}
        return tuple(zone for zone in self.zones if zone in wanted)

    def by_name(self, value: Any) -> Any:
        """LO and HI are the ends of any level."""
        if self.kind != "level" or not isinstance(value, str):
            return value
        return {"LO": self.low, "HI": self.high, **self.named}.get(value.upper(), value)

    @property
    def places(self) -> tuple[Zone | Wheel, ...]:
        return self.zones or self.wheels

    def is_shaped_like(self, other: "Device") -> bool:
        zoned_alike = other.shared or bool(self.zones) == bool(other.zones)
        return zoned_alike and (self.kind, bool(self.wheels)) == (other.kind, bool(other.wheels))

    def hazard_of(self, change: str) -> str:
        # Until someone says otherwise, whatever travels can pinch, and may let someone out.
        return hazard_name("lid" if self.hazard == "unclassed" and self.travels else self.hazard, change)

    def gets_loud(self, before: Value | None, target: Value | None) -> bool:
        if not isinstance(target, int | float) or target <= self.loud_above:
            return False
        return not isinstance(before, int | float) or target > before

    def signal(self, zone: str | None) -> str:
        return f"{self.name}.{zone}" if self.places else self.name

    def signals(self) -> tuple[str, ...]:
        return tuple(self.signal(zone) for zone in self.places or (None,))

    def holds(self, value: object) -> bool:
        """Whether the signal can have this value. NaN is in no range."""
        if self.kind == "switch":
            return isinstance(value, bool)
        if self.kind == "choice":
            return isinstance(value, str) and value in self.choices
        if self.kind == "text":
            return isinstance(value, str) and len(value) <= MAX_TEXT
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return self.low <= value <= self.high and abs(value) < 1e15

    def on_grid(self, amount: float) -> bool:
        steps = amount / self.resolution
        return abs(steps - round(steps)) < 1e-9

    def takes(self, value: object) -> bool:
        """Whether the signal can be set to this value."""
        if self.kind in ("level", "position") and isinstance(value, int | float):
            return self.holds(value) and self.on_grid(value - self.low)
        return self.holds(value)

    def describe_values(self) -> str:
        if self.kind == "switch":
            return "true or false"
        if self.kind == "choice":
            return "one of " + ", ".join(self.choices)
        if self.kind == "text":
            return f"text of at most {MAX_TEXT} characters"
        if self.kind == "number":
            return f"a number from {self.low:g} to {self.high:g}"
        return f"a number from {self.low:g} to {self.high:g}, in steps of {self.resolution:g}"


@dataclass(frozen=True)
class Profile:
    """What one model of car has."""

    name: str
    devices: Mapping[str, Device]
    emergency_numbers: tuple[str, ...] = ()
    wheel: str = "left"
    seats: tuple[Zone, ...] = FOUR_SEATS
    road_signs: Literal["km/h", "mph"] = "km/h"
    signals: Mapping[str, Device] = field(init=False)

    def __post_init__(self) -> None:
        signals = {signal: device for device in self.devices.values() for signal in device.signals()}
        object.__setattr__(self, "signals", signals)

    def emergency_number(self, usual: str) -> str:
        """The one that a language would dial, if this car's market has it."""
        listed = (
            number for number in (usual, "112", "911", "999", "119") if number in self.emergency_numbers
        )
        return next(listed, None) or self.emergency_numbers[0]

    def hazard_of(self, subject: str, change: str) -> str:
        """Empty for a service."""
        return self.devices[subject].hazard_of(change) if subject in self.devices else ""

    def at_start(self) -> dict[str, Value | None]:
        """The values with which a simulator starts."""
        return {
            signal: device.start.get(signal.partition(".")[2])
            if isinstance(device.start, Mapping)
            else device.start
            for signal, device in self.signals.items()
        }


class SignalView(Protocol):
    def value(self, signal: str) -> Value | None:
        """None when the signal is missing, non-finite or stale."""
