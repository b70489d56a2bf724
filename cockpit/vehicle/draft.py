"""Drafts a profile from what a back end says of itself. It reads metadata, and calls nothing else."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from cockpit.config import defaults
from cockpit.config.document import Document
from cockpit.config.settings import Settings
from cockpit.core.errors import BadInput, CockpitError
from cockpit.core.signals import WHEELS, ZONES, Device, tidy
from cockpit.vehicle import vehicle_pb2 as proto
from cockpit.vehicle.backends import Point
from cockpit.vehicle.backends.fields import Leaf, leaves, point_of
from cockpit.vehicle.backends.own_grpc import OwnGrpc, OwnGrpcOptions
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.mapping import Wire
from cockpit.vehicle.profile import load_profile
from cockpit.vehicle.wire import cause_of
from cockpit.vehicle.wiring import load_wiring

_SHIPPED = {"kuksa": "vss_6.yaml", "vhal": "android_hal.yaml", "adb": "android_hal.yaml"}
_READS = re.compile(r"(Get|Read|Watch|Subscribe|Stream|Query)")
_UNKNOWN_RANGE = [-1e20, 1e20]
"""Wide enough for a counter or a time stamp."""

Entries = Iterator[tuple[str, dict[str, Any] | None, str]]
"""A signal's name, its entry if it has one, and a remark."""


async def draft_profile(
    kind: str, address: str, descriptors: Path | None, wheel: str, settings: Settings
) -> str:
    backend: dict[str, object] = {"kind": kind, "address": address}
    backend |= {"descriptors": str(descriptors.resolve())} if descriptors else {}
    try:
        if kind == "cockpit":
            async with contextlib.AsyncExitStack() as stack:
                stack.push_async_callback((link := GrpcLink(settings.endpoint(address))).close)
                entries = list(_from_description(await link.describe(4)))
        elif kind == "grpc":
            own = OwnGrpc(settings.endpoint(address), OwnGrpcOptions(descriptors=descriptors), Path())
            try:
                entries = list(_from_methods(await own.methods()))
            finally:
                await own.close()
        else:
            entries = await _from_shipped(
                defaults.PROFILE.with_name(_SHIPPED[kind]), kind, address, wheel, settings
            )
    except CockpitError:
        raise
    except Exception as error:
        hint = " Without reflection, give --descriptors." * (kind == "grpc")
        raise BadInput(
            f"No {kind} service describes itself at {address} ({cause_of(error)}).{hint}"
        ) from None
    lines = ["# A draft. Read each line, and then run `cockpit vehicle check`.", "version: 1", "name: my car"]
    lines += ["based_on: reference", f"wheel: {wheel}"]
    lines += [f"backends:\n  {kind}: {_flow(backend)}"] * (kind != "cockpit")
    lines.append("signals:")
    for name, entry, remark in entries:
        remark = " ".join(remark.split())
        lines.append(
            f"  # {name}: {remark}"
            if entry is None
            else f"  {name}: {_flow(entry)}" + f"  # {remark}" * bool(remark)
        )
    return "\n".join(lines) + "\n"


def _flow(entry: object) -> str:
    plain = json.loads(json.dumps(entry))
    return yaml.safe_dump(
        plain, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000
    ).strip()


def _from_description(description: proto.Description) -> Entries:
    reference, groups = load_profile().devices, dict[str, list[proto.SignalInfo]]()
    for info in description.signals:
        groups.setdefault(info.name.partition(".")[0], []).append(info)
    for name, infos in groups.items():
        info, zones = infos[0], [info.name.partition(".")[2] for info in infos]
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or not (
            {"", *ZONES} >= {*zones} or {*WHEELS} >= {*zones}
        ):
            yield repr(name[:60]), None, "has a name or a zone that a profile can't hold"
            continue
        kind: Any = {info.TYPE_FLAG: "flag", info.TYPE_TEXT: "text"}.get(info.type, "number")
        ends = (info.minimum, info.maximum) if info.HasField("maximum") else (None, None)
        entry = _entry(Point(kind, info.writable, info.unit, ends[0], ends[1], tuple(info.choices)))
        entry |= {"zones" if {*ZONES} >= {*zones} else "wheels": zones} if all(zones) else {}
        entry |= {"updates": "periodic"} if info.periodic else {}
        ours = reference.get(name)
        alike = ours and (not ours.loose or ours.kind == entry["kind"])
        yield name, _differences(entry, ours) if ours and alike else entry, ""


def _entry(point: Point) -> dict[str, Any]:
    entry: dict[str, Any] = {"kind": "switch"}
    if point.type == "text":
        entry = {"kind": "choice", "choices": point.choices} if point.choices else {"kind": "text"}
    elif point.type != "flag":
        ends = [tidy(end) for end in (point.low, point.high) if end is not None]
        entry = {"kind": "level" if point.writable and ends else "number", "range": ends or _UNKNOWN_RANGE}
    entry |= {"unit": point.unit} if point.unit else {}
    return entry | ({} if point.writable and entry["kind"] not in ("number", "text") else {"writable": False})


def _differences(entry: dict[str, Any], device: Device) -> dict[str, Any]:
    """What the reference vehicle needs to be believed, such as a unit, is not the car's to change."""
    ours = {
        "range": [device.low, device.high],
        "zones": [*device.zones],
        "wheels": [*device.wheels],
        "choices": device.choices,
        "writable": device.writable,
    }
    keys = ("zones", "wheels", "writable", *("range", "choices") * device.writable)
    return {key: entry[key] for key in keys if key in entry and entry[key] not in (ours[key], _UNKNOWN_RANGE)}


def _is_single(field: Leaf) -> bool:
    return not (getattr(field, "is_repeated", False) or getattr(field, "message_type", None))


def _from_methods(methods: Mapping[str, Any]) -> Entries:
    short = {
        full.rpartition(".")[2]: method for full, method in methods.items() if not method.client_streaming
    }
    reads = {name: m for name, m in short.items() if m.server_streaming or _READS.match(m.name)}
    setters = {
        field.name: name + path
        for name, method in short.items()
        if name not in reads
        for path, field in leaves(method.input_type)
        if len(method.input_type.fields) == 1 and _is_single(field)
    }
    reference, taken = load_profile().devices, set[str]()
    for method_name, method in reads.items():
        for path, field in leaves(method.output_type):
            name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", field.name).lower().lstrip("_")
            name = path.split(".")[-2] if name in ("type", "value") and path.count(".") > 1 else name
            if getattr(field, "is_repeated", False):
                yield method_name + path, None, "is a list: map an item with [key=VALUE]"
            elif not _is_single(field):
                yield method_name + path, None, "is a message: map a field within it"
            elif name in taken or (name in reference and reference[name].places):
                yield method_name + path, None, "needs a name or a zone of your choosing"
            else:
                taken.add(name)
                mapped = {"at": method_name + path} | (
                    {"write": {"at": setters[field.name]}} if field.name in setters else {}
                )
                entry = _entry(point_of(field, field.name in setters))
                if name in reference:
                    entry = (
                        {"writable": False} if reference[name].writable and field.name not in setters else {}
                    )
                remark = (
                    "give its range and unit"
                    if "range" in entry
                    else "check its unit and values" * (name in reference)
                )
                yield name, entry | {"map": mapped}, remark
    used = {setters[name].partition(".")[0] for name in taken & setters.keys()}
    for full, method in methods.items():
        if (name := full.rpartition(".")[2]) not in (*reads, *used):
            advice = "name it under a signal's write, calls or halt"
            yield (
                name,
                None,
                "streams its requests, which can't be mapped" if method.client_streaming else advice,
            )
    for name in (
        name for name in ("speed_kmh", "gear", "occupant", "wipers_on", "child_lock") if name not in taken
    ):
        yield name, None, "the gate needs this: rename the signal that holds it"


async def _from_shipped(
    file: Path, kind: str, address: str, wheel: str, settings: Settings
) -> list[tuple[str, dict[str, Any] | None, str]]:
    profile = replace(load_profile(file), wheel=wheel)
    wiring = load_wiring(file, profile, settings.endpoint, address, kind)
    (backend,) = wiring.backends.values()
    try:
        points = await backend.describe({point for wire in wiring.wires.values() for point in wire.points})
    finally:
        await backend.close()
    data: Any = Document.read(file).data
    entries: list[tuple[str, dict[str, Any] | None, str]] = []
    for name, device in profile.devices.items():
        wires = {zone: wiring.wires[device.signal(zone)] for zone in device.places or (None,)}
        fitted = {zone: wire for zone, wire in wires.items() if points.keys() >= set(wire.reading.at)}
        if fitted:
            zones = {"wheels" if device.wheels else "zones": list(fitted)} if len(fitted) < len(wires) else {}
            entries.append(
                (name, _as_fitted(data["signals"][name], next(iter(fitted.values())), points) | zones, "")
            )
        else:
            entries.append((name, None, f"this car has no {next(iter(wires.values())).reading.at[0]}"))
    return entries


def _as_fitted(entry: dict[str, Any], wire: Wire, points: Mapping[str, Point]) -> dict[str, Any]:
    device, entry = wire.device, dict(entry)
    if wire.halt and not points.keys() >= set(wire.halt.at):
        entry["map"] = {key: value for key, value in entry["map"].items() if key != "halt"}
    if device.writable and not all(name in points and points[name].writable for name in wire.written_at):
        return entry | {"writable": False}
    point = points[wire.reading.at[0]]
    if device.kind in ("level", "position") and (line := wire.reading.line(device, point)):
        if point.type == "integer" and abs(line[0]) > device.resolution:
            step = tidy(abs(line[0]))
            entry |= {"resolution": step, "step": step * max(1, round(device.step / step))}
            entry |= {"on": tidy(device.high)} if device.on is not None else {}
        elif line == (1, 0) and point.low is not None and point.high is not None and point.low >= 0:
            entry |= (
                {"range": [tidy(point.low), tidy(point.high)]}
                if (point.low, point.high) != (device.low, device.high)
                else {}
            )
    return entry
