"""A KUKSA databroker, by `kuksa.val.v2`. A point is a VSS path."""

import asyncio
import contextlib
import math
from collections.abc import AsyncGenerator, Collection, Mapping
from pathlib import Path
from typing import Any

import grpc

from cockpit.vehicle.backends import (
    PATIENCE_S,
    Backend,
    Batch,
    Endpoint,
    Options,
    Pause,
    Point,
    Raw,
    Reading,
    Reply,
    with_heartbeat,
)
from cockpit.vehicle.backends import kuksa_pb2 as proto
from cockpit.vehicle.wire import REFUSING

_SERVICE = "/kuksa.val.v2.VAL/"
_ACTUATOR = 3
_FIELDS = dict(
    enumerate(("string", "bool", *["int32"] * 3, "int64", *["uint32"] * 3, "uint64", "float", "double"), 1)
)
"""By data type. Arrays and times have no use here."""
_TYPES: Mapping[str, Any] = {"string": "text", "bool": "flag", "float": "number", "double": "number"}
_SPEED, _DEAD_AFTER_S, _UNKNOWN = "Vehicle.Speed", 2.0, Reading(None)
_BUFFER = 1000
"""The broker's most. With its default, it would drop a change whenever another followed closely."""


class KuksaOptions(Options):
    providers: dict[str, str] | None = None
    """For each branch, a path that its provider keeps publishing. By default, the speed stands for all."""


class _Providers:
    """The broker silently keeps a dead provider's values, so they count only while its pulse beats."""

    def __init__(self, pulses: Mapping[str, str], names: Collection[str]) -> None:
        branches = sorted(pulses, key=len, reverse=True)
        self._pulse_of = {
            name: next((pulses[branch] for branch in branches if f"{name}.".startswith(f"{branch}.")), None)
            for name in names
        }
        self._latest: dict[str, Reading] = {}
        self._beat_at: dict[str, float] = {}
        self._alive: set[str | None] = {None}

    def believed(self, batch: Batch, now: float) -> Batch:
        for path, reading in batch.items():
            # A first stamp may be of any age.
            if self._latest.get(path, reading).stamp != reading.stamp:
                self._beat_at[path] = now
        self._latest |= batch
        beating = (path for path in self._pulse_of.values() if path is None or self._beats(path, now))
        was_alive, self._alive = self._alive, set(beating)
        return {
            name: self._latest.get(name, _UNKNOWN) if pulse in self._alive else _UNKNOWN
            for name, pulse in self._pulse_of.items()
            if name in batch or (pulse in was_alive) != (pulse in self._alive)
        }

    @property
    def all_alive(self) -> bool:
        return self._alive.issuperset(self._pulse_of.values())

    def _beats(self, path: str, now: float) -> bool:
        return now - self._beat_at.get(path, -math.inf) < _DEAD_AFTER_S


class Kuksa(Backend):
    options_form = KuksaOptions

    def __init__(self, endpoint: Endpoint, options: KuksaOptions, folder: Path) -> None:
        self._providers = options.providers
        self._channel = endpoint.aio_channel()
        self._fields: dict[str, str] = {}

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        listed = await self._call("ListMetadata", proto.Branch(root="Vehicle"))
        points = {}
        for entry in proto.Entries.FromString(listed).entries:
            if entry.path in names and (field := _FIELDS.get(entry.data_type)):
                self._fields[entry.path] = field
                low, high = (None if (end := _raw(e)) is None else float(end) for e in (entry.min, entry.max))
                kind, choices = _TYPES.get(field, "integer"), tuple(entry.allowed.texts.values)
                points[entry.path] = Point(
                    kind, entry.entry_type == _ACTUATOR, entry.unit, low, high, choices
                )
        return points

    async def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        subscribe = self._channel.unary_stream(
            _SERVICE + "Subscribe", proto.Subscription.SerializeToString, proto.Changes.FromString
        )
        usual = {"Vehicle": _SPEED} if _SPEED in names else {}
        providers = _Providers(pulses := usual if self._providers is None else self._providers, names)
        call = subscribe(proto.Subscription(paths={*names, *pulses.values()}, buffer_size=_BUFFER))
        changes = (
            {path: Reading(_raw(m.value), m.timestamp.ToNanoseconds()) for path, m in message.entries.items()}
            async for message in call
        )
        # Not GetValue, which locks the broker while it asks every provider.
        batches = with_heartbeat(changes, lambda: self._call("GetServerInfo", proto.Request()), pause)
        try:
            async with contextlib.aclosing(batches):
                now, held = asyncio.get_running_loop().time, dict[str, Reading]()
                patient_until = now() + _DEAD_AFTER_S
                async for batch in batches:
                    held |= providers.believed(batch, now())
                    # Until a first beat has had time to come, the car is still connecting, and not unknown.
                    if providers.all_alive or now() > patient_until:
                        yield held
                        held = {}
        finally:
            call.cancel()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        request = proto.Request(signal=proto.Path(path=name))
        setattr(request.value, self._fields[name], value)
        try:
            await self._call("Actuate", request)
        except grpc.aio.AioRpcError as error:
            # Any other UNAVAILABLE is a line that may have broken after the write had arrived.
            no_provider = (error.details() or "").startswith("Provider for vss_id")
            return "rejected" if error.code() in REFUSING or no_provider else "lost"
        return "accepted"

    async def close(self) -> None:
        await self._channel.close()

    async def _call(self, method: str, request: Any) -> bytes:
        call: Any = self._channel.unary_unary(_SERVICE + method)
        answer: bytes = await call(request.SerializeToString(), timeout=PATIENCE_S)
        return answer


def _raw(value: proto.Value) -> Raw | None:
    kind = value.WhichOneof("kind")
    return None if kind is None or kind == "texts" else getattr(value, kind)
