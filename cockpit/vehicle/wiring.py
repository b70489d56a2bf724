"""Reads a profile's back ends, and the map of each signal onto one."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from cockpit.config.address import endpoint_fault
from cockpit.config.document import Document, as_list, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.errors import BadInput
from cockpit.core.signals import FOUR_SEATS, WHEELS, ZONES, Device, Profile, Wheel, Zone, row_of, side_of
from cockpit.vehicle.backends import Backend, Endpoint
from cockpit.vehicle.mapping import MapForm, Wire, as_ours

_BUILT_IN = {
    "grpc": "own_grpc:OwnGrpc",
    "kuksa": "kuksa:Kuksa",
    "vhal": "vhal:VehicleHal",
    "adb": "adb:AdbProperties",
}


@dataclass(frozen=True)
class Wiring:
    backends: Mapping[str, Backend]
    addresses: Mapping[str, str]
    wires: Mapping[str, Wire]


def has_backends(profile_file: Path | None) -> bool:
    data = Document.read(profile_file).data if profile_file else None
    return isinstance(data, dict) and bool(data.get("backends"))


def backend_class(kind: str) -> type[Backend]:
    """Raises ValueError."""
    if kind in _BUILT_IN:
        module, _, name = _BUILT_IN[kind].partition(":")
        found = getattr(importlib.import_module(f"cockpit.vehicle.backends.{module}"), name)
    elif kind in (plug_ins := metadata.entry_points(group="cockpit.backends")).names:
        try:
            found = plug_ins[kind].load()
        except Exception as error:
            raise ValueError(f"the plug-in {kind} can't be loaded: {error}") from None
    else:
        known = [*_BUILT_IN, *plug_ins.names]
        raise ValueError(f"{kind[:40]} is none of {', '.join(known)}{did_you_mean(kind, known)}")
    if not (isinstance(found, type) and issubclass(found, Backend)):
        raise ValueError(f"the plug-in {kind} is no subclass of Backend")
    return found


def load_wiring(
    file: Path,
    profile: Profile,
    endpoint: Callable[[str], Endpoint],
    address: str | None = None,
    as_kind: str = "",
) -> Wiring:
    """`address` and `as_kind` replace the profile's, if it has one back end. Call it on the event loop."""
    document = Document.read(file)
    data: Any = document.data
    if address and len(data["backends"]) > 1:
        raise BadInput(f"{file}: has several back ends, so their addresses belong in it")
    backends, addresses = {}, {}
    for name, entry in data["backends"].items():
        options, place = dict(entry), ("backends", name)
        kind, written = str(options.pop("kind", name)), options.pop("address", "")
        kind, addresses[name] = as_kind or kind, address or str(written)
        try:
            made = backend_class(kind)
            if kind in _BUILT_IN and kind != "adb" and (fault := endpoint_fault(addresses[name])):
                raise ValueError(fault)
            filled = document.fill(made.options_form, options, place)
            backends[name] = made(
                (Endpoint if kind == "adb" else endpoint)(addresses[name]), filled, file.parent
            )
        except ValueError as error:
            raise document.error(place, str(error)) from None
    wires: dict[str, Wire] = {}
    for name, device in profile.devices.items():
        mapped: Place = ("signals", name, "map")
        if (given := (data["signals"][name] or {}).get("map")) is None:
            raise document.error(mapped[:2], "has no map. Leave out what this car lacks")
        try:
            for zone in device.places or (None,):
                own = _for_zone(given if isinstance(given, dict) else {"at": given}, zone)
                form = document.fill(MapForm, own, mapped)
                wires[device.signal(zone)] = _wire(device, zone, form, backends, profile)
            if len({tuple(wires[signal].reading.at) for signal in device.signals()}) < len(device.signals()):
                raise ValueError(
                    "has the same point for several zones: put {zone}, or {row} and {side}, in it,"
                    " or give each its own"
                )
        except ValueError as error:
            raise document.error(mapped, str(error)) from None
    return Wiring(backends, addresses, wires)


def _for_zone(part: Any, zone: Zone | Wheel | None) -> Any:
    """Wherever a map has an entry for each zone, this zone's."""
    if not isinstance(part, dict):
        return part
    if not part or not part.keys() <= {*ZONES, *WHEELS}:
        return {key: _for_zone(value, zone) for key, value in part.items()}
    if zone is None:
        return [name for names in part.values() for name in as_list(names)]
    if zone not in part:
        raise ValueError(f"gives each zone its own point, and has none for {zone}")
    return part[zone]


def _wire(
    device: Device, zone: Zone | Wheel | None, form: MapForm, backends: Mapping[str, Backend], car: Profile
) -> Wire:
    chosen = form.backend or (next(iter(backends)) if len(backends) == 1 else "")
    if chosen not in backends:
        raise ValueError(f"backend should be one of {', '.join(backends)}")
    backend, writing = backends[chosen], form.write or form
    if form.write and form.write.model_fields_set == {"at"}:
        writing = form.model_copy(update={"at": form.write.at})
    if fault := form.fault(device) or writing.fault(device):
        raise ValueError(fault)
    if (form.halt or form.moving) and not device.travels:
        raise ValueError("only what travels can be halted: give the signal its travel_s")

    def placed(names: list[str], to_write: bool = True) -> list[str]:
        # With no zone of its own, such as the locks, it is at every door.
        zones = (zone,) if zone else tuple(seat for seat in car.seats if seat in FOUR_SEATS)
        filled = dict.fromkeys(_filled(name, one, car.wheel) for name in names for one in zones)
        return [backend.name_to_write(name) if to_write else name for name in filled]

    calls = {as_ours(device, ours): placed(names) for ours, names in form.calls.items()}
    if not all(map(device.holds, calls)):
        raise ValueError(f"each key of calls should be {device.describe_values()}")
    wire = Wire(
        device,
        chosen,
        form.model_copy(update={"at": placed(form.at, to_write=False)}),
        writing.model_copy(update={"at": placed(writing.at)}),
        form.halt and form.halt.model_copy(update={"at": placed(form.halt.at)}),
        calls,
        form.moving,
    )
    for point in wire.points:
        backend.check(point)
    return wire


def _filled(name: str, zone: Zone | Wheel, wheel: str) -> str:
    side = side_of(zone, wheel)
    words = {"zone": zone, "row": str(row_of(zone)), "side": side}
    words["seat"] = "middle" if side == "middle" else "driver" if side == wheel else "passenger"
    for key, word in words.items():
        for case in (str.lower, str.title, str.upper):
            name = name.replace(f"{{{case(key)}}}", case(word))
    if "{" in name:
        raise ValueError(f"{name[:120]} has braces other than {{zone}}, {{row}}, {{side}} and {{seat}}")
    return name
