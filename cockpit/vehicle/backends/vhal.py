"""Android's vehicle HAL, through its gRPC proxy. It polls, and so never waits on a silent stream."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncGenerator, Collection, Mapping
from pathlib import Path
from typing import Any

import grpc

from cockpit.vehicle.backends import PATIENCE_S, Backend, Batch, Endpoint, Pause, Point, Raw, Reading, Reply
from cockpit.vehicle.backends import vhal_pb2 as proto
from cockpit.vehicle.backends.android_properties import (
    BESIDE_THE_PROPERTIES,
    VOICE_KEY,
    Area,
    Located,
    agreed,
    locate,
    needs_power_first,
    parse,
    type_of,
)

_KEY_INPUT, _KEY_DOWN, _VOICE_ASSIST = 0x11410A10, 0, 231
_SERVICE = "/android.hardware.automotive.vehicle.proto.VehicleServer/"
_WRITE, _CONTINUOUS = 2, 2
_OK, _INTERNAL_ERROR, _POWERED_OFF, _LAST_REFUSAL = 0, 5, 6, 10
_RATE_HZ, _POLLS_BETWEEN_SUBSCRIPTIONS = 10.0, 5


class VehicleHal(Backend):
    def __init__(self, endpoint: Endpoint, options: object, folder: Path) -> None:
        self._channel: Any = endpoint.aio_channel()
        self._places: dict[str, Located] = {}
        self._rates: dict[int, float] = {}
        self._ids = itertools.count(1)
        self._in_order = asyncio.Lock()
        self._key_is_down = False

    def check(self, name: str) -> None:
        if name not in BESIDE_THE_PROPERTIES:
            parse(name)

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        listing = self._channel.unary_stream(_SERVICE + "GetAllPropertyConfig", None, proto.Config.FromString)
        configs = [config async for config in listing(b"", timeout=PATIENCE_S)]
        self._rates = {
            config.property: max(config.min_rate, min(_RATE_HZ, config.max_rate or _RATE_HZ))
            for config in configs
            if config.change_mode == _CONTINUOUS
        }
        areas = {config.property: _areas_of(config) for config in configs}
        found = {name: place for name in {*names} - BESIDE_THE_PROPERTIES if (place := locate(name, areas))}
        self._places |= found
        key = {VOICE_KEY: Point("flag")} if VOICE_KEY in names and _KEY_INPUT in areas else {}
        return {name: place.point for name, place in found.items()} | key

    async def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        places = {name: self._places[name] for name in names if name != VOICE_KEY}
        values = [_value(place, area) for place in places.values() for area in place.areas]
        last: dict[str, Reading] = {}
        keys = asyncio.create_task(self._follow_keys() if VOICE_KEY in names else asyncio.Event().wait())
        try:
            for count in itertools.count():
                results, before = iter(await self._ask("GetValues", values)), dict(last)
                for name, place in places.items():
                    own = [next(results) for _ in place.areas]
                    # With the climate off its settings can't be read, and can't have changed either.
                    if name not in last or not all(one and one.status == _POWERED_OFF for one in own):
                        last[name] = agreed([_reading(one) for one in own])
                if keys.done():
                    raise ConnectionError("the key events have ended")
                yield last | ({VOICE_KEY: Reading(self._key_is_down)} if VOICE_KEY in names else {})
                if count % _POLLS_BETWEEN_SUBSCRIPTIONS == 0:
                    for name, place in places.items():
                        if place.property in self._rates and before.get(name, last[name]) == last[name]:
                            await self._subscribe(place)
                await pause()
        finally:
            keys.cancel()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        place, loop = self._places[name], asyncio.get_running_loop()
        packed, expires_at = (
            [_value(place, area, value) for area in place.areas],
            loop.time() + time_to_live_s,
        )
        async with self._in_order if needs_power_first(place.property) else contextlib.nullcontext():
            if loop.time() > expires_at:
                return "rejected"
            replies = set(map(_reply, await self._ask("SetValues", packed)))
        return replies.pop() if len(replies) == 1 else "lost"

    async def close(self) -> None:
        await self._channel.close()

    async def _subscribe(self, place: Located) -> None:
        """A HAL measures the speed anew only for a subscriber. If Android is one, its rate stays."""
        rate = self._rates[place.property]
        options = proto.Subscription.Options(property=place.property, areas=place.areas, rate=rate)
        try:
            await self._call("Subscribe", proto.Subscription(options=options))
        except grpc.aio.AioRpcError as error:
            if error.code() != grpc.StatusCode.UNIMPLEMENTED:
                raise
            # Before Android 15.
            for area in place.areas:
                await self._call(
                    "UpdateSampleRate", proto.Rate(property=place.property, area=area, rate=rate)
                )

    async def _follow_keys(self) -> None:
        stream = self._channel.unary_stream(
            _SERVICE + "StartPropertyValuesStream", None, proto.Values.FromString
        )
        self._key_is_down = False
        with contextlib.suppress(grpc.aio.AioRpcError):
            async for events in stream(b""):
                for event in events.values:
                    if event.property == _KEY_INPUT and event.int32s[1:2] == [_VOICE_ASSIST]:
                        self._key_is_down = event.int32s[0] == _KEY_DOWN

    async def _ask(self, method: str, values: list[proto.Value]) -> list[proto.Result | None]:
        requests = [proto.Request(id=next(self._ids), value=value) for value in values]
        answer = proto.Results.FromString(await self._call(method, proto.Requests(requests=requests)))
        results = {result.id: result for result in answer.results}
        return [results.get(request.id) for request in requests]

    async def _call(self, method: str, request: Any) -> bytes:
        call = self._channel.unary_unary(_SERVICE + method)
        answer: bytes = await call(request.SerializeToString(), timeout=PATIENCE_S)
        return answer


def _areas_of(config: proto.Config) -> list[Area]:
    return [
        Area(
            area.id,
            bool((area.access or config.access) & _WRITE),
            area.min_int32 or area.min_int64 or area.min_float,
            area.max_int32 or area.max_int64 or area.max_float,
            tuple(area.choices),
        )
        for area in config.areas or [proto.Area()]
    ]


def _value(place: Located, area: int, content: Raw | None = None) -> proto.Value:
    packed, field = proto.Value(property=place.property, area=area), type_of(place.property)[1]
    if content is not None and field == "text":
        packed.text = str(content)
    elif content is not None:
        getattr(packed, f"{field}s").append(int(content) if isinstance(content, bool) else content)
    return packed


def _reply(result: proto.Result | None) -> Reply:
    if result is None or result.status == _INTERNAL_ERROR or result.status > _LAST_REFUSAL:
        return "lost"
    return "accepted" if result.status == _OK else "rejected"


def _reading(result: proto.Result | None) -> Reading:
    if result is None or result.status != _OK or result.value.status != _OK or not result.HasField("value"):
        return Reading(None)
    kind, field = type_of(result.value.property)
    raw = result.value.text if kind == "text" else next(iter(getattr(result.value, f"{field}s")), None)
    return Reading(bool(raw) if kind == "flag" and raw is not None else raw, result.value.timestamp)
