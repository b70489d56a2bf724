"""An integrator's existing gRPC services, from a descriptor set or by reflection."""

import asyncio
import contextlib
import threading
from collections.abc import AsyncGenerator, Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import grpc
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError
from pydantic import AfterValidator, BeforeValidator

from cockpit.config.document import Text, as_list
from cockpit.config.text import read_bytes
from cockpit.core.errors import BadInput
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
from cockpit.vehicle.backends.fields import MessageClasses, Place, as_raw, field_at, get, point_of, split

_Texts = Annotated[list[Text], BeforeValidator(as_list)]
_AFTER_ARRIVAL = ("OK", "UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED")


def _status_codes(names: list[str]) -> list[str]:
    for name in names:
        if name not in grpc.StatusCode.__members__ or name in _AFTER_ARRIVAL:
            raise ValueError(f"{name[:40]} is no gRPC error that proves that nothing moved")
    return names


class _Result(Options):
    field: str
    accepted: _Texts
    refused: _Texts = []


class OwnGrpcOptions(Options):
    descriptors: Path | None = None
    refusals: Annotated[_Texts, AfterValidator(_status_codes)] = ["UNIMPLEMENTED", "UNAUTHENTICATED"]
    result: _Result | None = None
    key_field: str | None = None
    expiry_ms_field: str | None = None
    stamp_field: str | None = None
    changes_only: _Texts = []
    alive: str | None = None


class OwnGrpc(Backend):
    """A name that starts with `>` is written, and any other is read."""

    options_form = OwnGrpcOptions

    def __init__(self, endpoint: Endpoint, options: OwnGrpcOptions, folder: Path) -> None:
        self._endpoint, self._options = endpoint, options
        self._methods = _from_file(folder / options.descriptors) if options.descriptors else {}
        self._channel: Any = endpoint.aio_channel()
        self._places: dict[str, Place] = {}
        self._classes = MessageClasses()

    def check(self, name: str) -> None:
        split(name.removeprefix(">"))
        if self._methods:
            self._place(name)

    def name_to_write(self, name: str) -> str:
        return f">{name}"

    def source_of(self, name: str) -> str:
        return split(name)[0]

    async def methods(self) -> Mapping[str, MethodDescriptor]:
        self._methods = self._methods or await asyncio.to_thread(_by_reflection, self._endpoint)
        return self._methods

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        await self.methods()
        points = {}
        for name in names:
            with contextlib.suppress(ValueError):
                points[name] = point_of(self._place(name).leaf, name.startswith(">"))
        return points

    def faults(self) -> Iterator[str]:
        options, methods = self._options, [place.method for place in self._places.values()]
        requests, answers = [m.input_type for m in methods], [m.output_type for m in methods]
        for key, field, messages in (
            ("key_field", options.key_field, requests),
            ("expiry_ms_field", options.expiry_ms_field, requests),
            ("result.field", options.result and options.result.field, answers),
        ):
            if field and not any(_has(message, field) for message in messages):
                yield f"no mapped method has {field}, which {key} names, so it guards nothing. Correct it"

    async def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        places, options = {name: self._place(name) for name in names}, self._options
        first = next(iter(places.values()))
        whole = not any(
            f".{_full_name(first.method)}".endswith(f".{named}") for named in options.changes_only
        )

        def batch(message: object) -> Batch:
            readings = {name: place.read(message, options.stamp_field) for name, place in places.items()}
            return {name: reading or Reading(None) for name, reading in readings.items() if reading or whole}

        while not first.method.server_streaming:
            yield batch(await self._call(first, first.request()))
            await pause()
        call = self._stub(first.method)(first.request())
        batches = (batch(message) async for message in call)
        if options.alive:
            alive = self._place(f">{options.alive}")
            batches = with_heartbeat(batches, lambda: self._call(alive, alive.request()), pause)
        try:
            async with contextlib.aclosing(batches):
                async for each in batches:
                    yield each
        finally:
            call.cancel()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        place, options = self._place(name), self._options
        guards = {options.key_field: key, options.expiry_ms_field: int(1000 * time_to_live_s)}
        others = {
            field: content
            for field, content in guards.items()
            if field and _has(place.method.input_type, field)
        }
        try:
            answer = await self._call(place, place.order(value, others))
        except grpc.aio.AioRpcError as error:
            return "rejected" if error.code().name in options.refusals else "lost"
        if not (options.result and _has(place.method.output_type, options.result.field)):
            return "accepted"
        raw = as_raw(
            field_at(place.method.output_type, options.result.field), get(answer, options.result.field)
        )
        told = str(raw).lower() if isinstance(raw, bool) else str(raw)
        return (
            "accepted"
            if told in options.result.accepted
            else "rejected"
            if told in options.result.refused
            else "lost"
        )

    async def close(self) -> None:
        await self._channel.close()

    def _place(self, name: str) -> Place:
        if name not in self._places:
            self._places[name] = Place.of(name.removeprefix(">"), self._methods, name.startswith(">"))
            self._classes.keep(self._places[name].method)
        return self._places[name]

    def _stub(self, method: MethodDescriptor) -> Any:
        make = self._channel.unary_stream if method.server_streaming else self._channel.unary_unary
        request, answer = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        return make(f"/{_full_name(method)}", request.SerializeToString, answer.FromString)

    def _call(self, place: Place, request: object) -> Any:
        return self._stub(place.method)(request, timeout=PATIENCE_S)


def _has(message: Any, dotted: str) -> bool:
    with contextlib.suppress(ValueError):
        return bool(field_at(message, dotted))
    return False


def _full_name(method: MethodDescriptor) -> str:
    return f"{method.containing_service.full_name}/{method.name}"


def _from_file(path: Path) -> dict[str, MethodDescriptor]:
    pool = descriptor_pool.DescriptorPool()
    try:
        files = descriptor_pb2.FileDescriptorSet.FromString(read_bytes(path)).file
        added = [pool.AddSerializedFile(file.SerializeToString()) for file in files]
    except (DecodeError, TypeError):
        added = []
    services = [service for file in added for service in file.services_by_name.values()]
    if not services:
        raise BadInput(
            f"{path}: holds no service. Make it with protoc --include_imports --descriptor_set_out"
        )
    return {_full_name(method): method for service in services for method in service.methods}


def _by_reflection(endpoint: Endpoint) -> dict[str, MethodDescriptor]:
    from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

    with contextlib.closing(channel := endpoint.channel()), contextlib.ExitStack() as stack:
        # The library sets no deadline, and closing the channel ends its calls.
        (timer := threading.Timer(PATIENCE_S, channel.close)).start()
        stack.callback(timer.cancel)
        database = ProtoReflectionDescriptorDatabase(channel)
        pool = descriptor_pool.DescriptorPool(database)
        services = [
            pool.FindServiceByName(name) for name in database.get_services() if not name.startswith("grpc.")
        ]
        return {_full_name(method): method for service in services for method in service.methods}
