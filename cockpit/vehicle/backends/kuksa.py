"""A KUKSA databroker, by `kuksa.val.v2`. A point is a VSS path."""

import contextlib
from collections.abc import AsyncGenerator, Collection, Mapping
from pathlib import Path
from typing import Any

import grpc

from cockpit.vehicle.backends import (
    PATIENCE_S,
    Backend,
    Batch,
    Endpoint,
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
_BUFFER = 1000
"""The broker's most. With its default, it would drop a change whenever another followed closely."""


class Kuksa(Backend):
    def __init__(self, endpoint: Endpoint, options: object, folder: Path) -> None:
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
        call = subscribe(proto.Subscription(paths=names, buffer_size=_BUFFER))
        changes = (
            {path: Reading(_raw(m.value), m.timestamp.ToNanoseconds()) for path, m in message.entries.items()}
            async for message in call
        )
        any_point = proto.Request(signal=proto.Path(path=next(iter(names))))
        try:
            async with contextlib.aclosing(
                with_heartbeat(changes, lambda: self._call("GetValue", any_point), pause)
            ) as batches:
                async for batch in batches:
                    yield batch
        finally:
            call.cancel()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        request = proto.Request(signal=proto.Path(path=name))
        setattr(request.value, self._fields[name], value)
        try:
            await self._call("Actuate", request)
        except grpc.aio.AioRpcError as error:
            # UNAVAILABLE is "no provider", or a line that broke after the write had arrived.
            return "rejected" if error.code() in REFUSING else "lost"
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
