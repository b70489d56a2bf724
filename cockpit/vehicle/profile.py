"""Reads a vehicle profile."""

import math
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, FiniteFloat

from cockpit.config import defaults
from cockpit.config.document import Document, Form, Text, Version
from cockpit.core.hazards import HazardClass
from cockpit.core.signals import FOUR_SEATS, WHEELS, ZONES, Device, Kind, Profile, Wheel, Zone, nearest, tidy

_LOUD_SHARE = 0.7
_Positive = Annotated[FiniteFloat, Field(gt=0)]


class _DeviceForm(Form):
    kind: Kind
    zones: list[Zone] = []
    wheels: list[Wheel] = []
    range: tuple[FiniteFloat, FiniteFloat] | None = None
    resolution: _Positive = 1
    step: _Positive = 1
    on: FiniteFloat | None = None
    choices: list[Text] = []
    unit: str = ""
    writable: bool = True
    updates: Literal["periodic", "on_change"] = "on_change"
    travel_s: Annotated[float, Field(ge=0, le=60)] = 0
    start: Any = None
    hazard: HazardClass | None = None
    loud_above: FiniteFloat | None = None
    loose: bool = False
    shared: bool | None = None
    named: dict[Text, FiniteFloat] = {}
    map: Any = None
    """For wiring.py."""


class _ProfileForm(Form):
    version: Version
    name: Text
    based_on: Literal["reference"] | None = None
    wheel: Literal["left", "right"] = "left"
    road_signs: Literal["km/h", "mph"] = "km/h"
    seats: Annotated[list[Zone], Field(min_length=1)] | None = None
    backends: Annotated[dict[str, dict[str, Any]], Field(max_length=16)] = {}
    emergency_numbers: Annotated[list[Text], Field(min_length=1)] | None = None
    signals: Annotated[dict[str, _DeviceForm], Field(min_length=1, max_length=500)]


def load_profile(path: Path | None = None) -> Profile:
    document = Document.read(path or defaults.PROFILE)
    form = document.fill(_ProfileForm, _with_inherited(document.data))
    # The shipped invariants speak of the reference vehicle's signals, so those names keep their meaning.
    reference = (
        {name: ours for name, ours in load_profile().devices.items() if not ours.loose} if path else {}
    )
    devices, seats = {}, _seats_in(form)
    if "driver" not in seats:
        raise document.error(("seats",), "needs the driver's")
    for name, entry in form.signals.items():
        low, high = entry.range or (-math.inf, math.inf)
        hazard = entry.hazard or (reference[name].hazard if name in reference else "unclassed")
        loud_above = low + _LOUD_SHARE * (high - low) if hazard == "loudness" else math.inf
        zones = tuple(zone for zone in ZONES if zone in entry.zones)
        if strays := [zone for zone in zones if zone not in seats]:
            raise document.error(("signals", name, "zones"), f"{strays[0]} is not among the profile's seats")
        shared = (name in reference and reference[name].shared) if entry.shared is None else entry.shared
        devices[name] = Device(
            name=name,
            kind=entry.kind,
            zones=zones,
            low=tidy(low),
            high=tidy(high),
            resolution=tidy(entry.resolution),
            step=tidy(entry.step),
            on=None if entry.on is None else tidy(entry.on),
            choices=tuple(entry.choices),
            unit=entry.unit,
            writable=entry.writable,
            periodic=entry.updates == "periodic",
            travel_s=entry.travel_s,
            start=entry.start,
            hazard=hazard,
            loud_above=loud_above if entry.loud_above is None else entry.loud_above,
            wheels=tuple(wheel for wheel in WHEELS if wheel in entry.wheels),
            loose=entry.loose,
            shared=shared,
            serving={seat: nearest(seat, zones, form.wheel) for seat in seats if shared and zones},
            named={word.upper(): tidy(value) for word, value in entry.named.items()},
        )
        if fault := _fault_in(devices[name]) or _clash(devices[name], reference.get(name)):
            raise document.error(("signals", name), fault)
    numbers = tuple(form.emergency_numbers or load_profile().emergency_numbers)
    for place, number in enumerate(numbers):
        if not re.fullmatch(r"\+?[0-9]+", number):
            raise document.error(("emergency_numbers", place), "should be one number, in digits alone")
    return Profile(form.name, devices, numbers, form.wheel, seats, form.road_signs)


def _seats_in(form: _ProfileForm) -> tuple[Zone, ...]:
    """Unless they are listed: the usual four, and any other that a signal has."""
    listed = form.seats or [*FOUR_SEATS, *(zone for entry in form.signals.values() for zone in entry.zones)]
    return tuple(zone for zone in ZONES if zone in listed)


def _with_inherited(data: Any) -> object:
    """A signal that the reference vehicle has takes from it whatever isn't said here."""
    if not (isinstance(data, dict) and data.get("based_on") and isinstance(data.get("signals"), dict)):
        return data
    reference: Any = Document.read(defaults.PROFILE).data
    signals = {}
    for name, own in data["signals"].items():
        inherited = dict(reference["signals"].get(name, {}))
        if inherited.get("loose") and isinstance(own, dict) and "kind" in own:
            inherited = {}
        if isinstance(own, dict) and own.keys() & {"range", "choices"}:
            # They may lie outside this car's.
            inherited = {key: value for key, value in inherited.items() if key not in ("start", "on")}
        if "zones" in inherited and isinstance(seats := data.get("seats"), list):
            inherited |= _for_seats(name, inherited, seats)
        signals[name] = inherited | (own or {}) if isinstance(own or {}, dict) else own
    return data | {"signals": signals}


def _for_seats(name: str, inherited: dict[str, Any], seats: list[Any]) -> dict[str, Any]:
    """Every seat may hold someone. Any other signal is only where the reference vehicle has it too."""
    if name != "occupant":
        return {"zones": [zone for zone in inherited["zones"] if zone in seats]}
    return {
        "zones": seats,
        "start": {str(seat): inherited["start"].get(str(seat), "empty") for seat in seats},
    }


def _fault_in(device: Device) -> str | None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", device.name):
        return "a name has only small letters, digits and _"
    if device.kind in ("level", "position", "number") and not -math.inf < device.low < device.high:
        return "needs a range, from low to high"
    if device.kind == "choice" and not device.choices:
        return "needs its choices"
    if device.kind in ("number", "text") and device.writable:
        return f"a {device.kind} is only ever read: set writable to false"
    if device.wheels and (device.writable or device.zones):
        return "a signal with wheels is only ever read, and has no zones"
    if device.hazard == "loudness" and device.kind != "level":
        return "only a level has the hazard class loudness"
    if device.travel_s and device.kind not in ("position", "switch"):
        return "only a position or a switch has a travel time"
    if device.shared and device.hazard != "comfort":
        return "only a comfort can be shared between seats"
    if device.named and not (device.kind == "level" and all(map(device.takes, device.named.values()))):
        return "only a level has named values, and each is a value that it takes"
    if device.on is not None and not device.takes(device.on):
        return f"on should be {device.describe_values()}"
    if not device.on_grid(device.step):
        return "step should be a multiple of the resolution"
    starts = device.start.values() if isinstance(device.start, dict) else [device.start]
    if any(start is not None and not device.holds(start) for start in starts):
        return f"start should be {device.describe_values()}"
    return None


def _clash(device: Device, reference: Device | None) -> str | None:
    if reference and not device.is_shaped_like(reference):
        return (
            f"must be a {reference.kind}{' with zones' * bool(reference.zones)}, as in the reference vehicle"
        )
    if reference and reference.hazard not in (device.hazard, "comfort", "unclassed"):
        return f"must have the hazard class {reference.hazard}, as in the reference vehicle"
    return None
