"""Reads a profile's back ends, and the map of each signal onto one."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any, TypeVar

from cockpit.config.address import endpoint_fault
from cockpit.config.document import Document, did_you_mean
from cockpit.config.parsing import Place
from cockpit.core.errors import BadInput
from cockpit.core.signals import ZONES, Device, Profile, Wheel, Zone, side_of
from cockpit.vehicle.backends import Backend, Endpoint
from cockpit.vehicle.mapping import Coding, Halt, MapForm, Wire

_BUILT_IN = {"grpc": "own_grpc:OwnGrpc", "kuksa": "kuksa:Kuksa", "vhal": "vhal:VehicleHal"}
_Part = TypeVar("_Part", Coding, Halt)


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
    file: Path, profile: Profile, endpoint: Callable[[str], Endpoint], address: str | None = None
) -> Wiring:
    """`address` replaces the profile's, if it has only one. Call it on the event loop."""
    document = Document.read(file)
    data: Any = document.data
    if address and len(data["backends"]) > 1:
        raise BadInput(f"{file}: has several back ends, so their addresses belong in it")
    backends, addresses = {}, {}
    for name, entry in data["backends"].items():
        options, place = dict(entry), ("backends", name)
        kind, written = str(options.pop("kind", name)), options.pop("address", "")
        addresses[name] = address or str(written)
        try:
            made = backend_class(kind)
            if kind in _BUILT_IN and (fault := endpoint_fault(addresses[name])):
                raise ValueError(fault)
            filled = document.fill(made.options_form, options, place)
            backends[name] = made(endpoint(addresses[name]), filled, file.parent)
        except ValueError as error:
            raise document.error(place, str(error)) from None
    wires: dict[str, Wire] = {}
    for name, device in profile.devices.items():
        mapped: Place = ("signals", name, "map")
        if (given := (data["signals"][name] or {}).get("map")) is None:
            raise document.error(mapped[:2], "has no map. Leave out what this car lacks")
        form = document.fill(MapForm, given if isinstance(given, dict) else {"at": given}, mapped)
        try:
            wires |= _wires(device, form, backends, profile.wheel)
        except ValueError as error:
            raise document.error(mapped, str(error)) from None
    return Wiring(backends, addresses, wires)


def _wires(device: Device, form: MapForm, backends: Mapping[str, Backend], wheel: str) -> dict[str, Wire]:
    backend = form.backend or (next(iter(backends)) if len(backends) == 1 else "")
    if backend not in backends:
        raise ValueError(f"backend should be one of {', '.join(backends)}")
    writing = form.write or form
    if form.write and form.write.model_fields_set == {"at"}:
        writing = form.model_copy(update={"at": form.write.at})
    if fault := form.fault(device) or writing.fault(device):
        raise ValueError(fault)
    if form.halt and device.kind != "position":
        raise ValueError("only a position can be halted")
    wires = {}
    for zone in device.places or (None,):
        zones = (zone,) if zone else ZONES
        reads, writes = _placed(form, zones, wheel), _placed(writing, zones, wheel)
        halt = form.halt and _placed(form.halt, zones, wheel)
        to_write = backends[backend].name_to_write
        writes = writes.model_copy(update={"at": list(map(to_write, writes.at))})
        halt = halt and halt.model_copy(update={"at": list(map(to_write, halt.at))})
        wires[device.signal(zone)] = wire = Wire(device, backend, reads, writes, halt)
        for point in wire.points:
            backends[backend].check(point)
    if len({tuple(wire.reading.at) for wire in wires.values()}) < len(wires):
        raise ValueError("has the same point for several zones: put {zone}, or {row} and {side}, in it")
    return wires


def _placed(part: _Part, zones: tuple[Zone | Wheel, ...], wheel: str) -> _Part:
    names = (_filled(name, zone, wheel) for name in part.at for zone in zones)
    return part.model_copy(update={"at": list(dict.fromkeys(names))})


def _filled(name: str, zone: Zone | Wheel, wheel: str) -> str:
    side = side_of(zone, wheel)
    words = {"zone": zone, "row": str(1 + zone.startswith("rear")), "side": side}
    words["seat"] = "driver" if side == wheel else "passenger"
    for key, word in words.items():
        for case in (str.lower, str.title, str.upper):
            name = name.replace(f"{{{case(key)}}}", case(word))
    if "{" in name:
        raise ValueError(f"{name[:120]} has braces other than {{zone}}, {{row}}, {{side}} and {{seat}}")
    return name
