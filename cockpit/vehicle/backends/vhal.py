"""Android's vehicle HAL, through its gRPC proxy. A point is PROPERTY or PROPERTY@AREA, by name or number.

It polls: a subscription through the proxy would change the rates that Android's own clients have asked for.
"""

import itertools
from collections.abc import AsyncGenerator, Collection, Mapping
from pathlib import Path
from typing import Any

from cockpit.config.document import did_you_mean
from cockpit.vehicle.backends import PATIENCE_S, Backend, Batch, Endpoint, Pause, Point, Raw, Reading, Reply
from cockpit.vehicle.backends import vhal_pb2 as proto

PROPERTIES = {
    "PERF_VEHICLE_SPEED": 0x11600207,
    "PERF_STEERING_ANGLE": 0x11600209,
    "GEAR_SELECTION": 0x11400400,
    "IGNITION_STATE": 0x11400409,
    "EV_BRAKE_REGENERATION_LEVEL": 0x1140040C,
    "HVAC_FAN_SPEED": 0x15400500,
    "HVAC_FAN_DIRECTION": 0x15400501,
    "HVAC_TEMPERATURE_SET": 0x15600503,
    "HVAC_DEFROSTER": 0x13200504,
    "HVAC_AC_ON": 0x15200505,
    "HVAC_RECIRC_ON": 0x15200508,
    "HVAC_SEAT_TEMPERATURE": 0x1540050B,
    "HVAC_STEERING_WHEEL_HEAT": 0x1140050D,
    "HVAC_POWER_ON": 0x15200510,
    "HVAC_SEAT_VENTILATION": 0x15400513,
    "DOOR_POS": 0x16400B00,
    "DOOR_MOVE": 0x16400B01,
    "DOOR_LOCK": 0x16200B02,
    "DOOR_CHILD_LOCK_ENABLED": 0x16200B03,
    "MIRROR_FOLD": 0x11200B45,
    "SEAT_OCCUPANCY": 0x15400BB0,
    "WINDOW_POS": 0x13400BC0,
    "WINDOW_MOVE": 0x13400BC1,
    "WINDSHIELD_WIPERS_SWITCH": 0x13400BC7,
    "HEADLIGHTS_SWITCH": 0x11400E10,
    "FOG_LIGHTS_SWITCH": 0x11400E12,
    "CABIN_LIGHTS_SWITCH": 0x11400F02,
    "READING_LIGHTS_SWITCH": 0x15400F04,
}
_ROWS = {"ROW_1_LEFT": 0x1, "ROW_1_RIGHT": 0x4, "ROW_2_LEFT": 0x10, "ROW_2_RIGHT": 0x40}
_WINDOW, _SEAT, _DOOR = 3, 5, 6
_AREAS = {
    _WINDOW: {name: bit << 4 for name, bit in _ROWS.items()}
    | {"FRONT_WINDSHIELD": 0x1, "REAR_WINDSHIELD": 0x2, "ROOF_TOP_1": 0x10000, "ROOF_TOP_2": 0x20000},
    _SEAT: _ROWS,
    _DOOR: _ROWS | {"HOOD": 0x10000000, "REAR": 0x20000000},
}
_TYPES: Mapping[int, tuple[Any, str]] = {
    0x10: ("text", "text"),
    0x20: ("flag", "int32"),
    0x40: ("integer", "int32"),
    0x50: ("integer", "int64"),
    0x60: ("number", "float"),
}
"""By a byte of the property's id."""
_UNITS = {PROPERTIES["PERF_VEHICLE_SPEED"]: "m/s", PROPERTIES["HVAC_TEMPERATURE_SET"]: "°C"}
_SERVICE = "/android.hardware.automotive.vehicle.proto.VehicleServer/"
_WRITE, _OK, _INTERNAL_ERROR, _LAST_REFUSAL = 2, 0, 5, 10


class VehicleHal(Backend):
    def __init__(self, endpoint: Endpoint, options: object, folder: Path) -> None:
        self._channel: Any = endpoint.aio_channel()
        self._places: dict[str, tuple[int, int]] = {}
        self._ids = itertools.count(1)

    def check(self, name: str) -> None:
        _parse(name)

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        listing = self._channel.unary_stream(_SERVICE + "GetAllPropertyConfig", None, proto.Config.FromString)
        configs = {config.property: config async for config in listing(b"", timeout=PATIENCE_S)}
        points = {}
        for name in names:
            number, wanted = _parse(name)
            config, (kind, field) = configs.get(number), _type_of(number)
            # An area may be several seats, as with a fan that the whole cabin shares.
            areas = (config.areas or [proto.Area()]) if config else []
            if config and (area := next((area for area in areas if area.id & wanted == wanted), None)):
                self._places[name] = number, area.id
                ends = [getattr(area, f"{end}_{field}", 0) for end in ("min", "max")]
                low, high = ends if any(ends) else (None, None)
                writable = bool((area.access or config.access) & _WRITE)
                points[name] = Point(kind, writable, _UNITS.get(number, ""), low, high, tuple(area.choices))
        return points

    async def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        while True:
            results = await self._ask("GetValues", [self._value(name) for name in names])
            yield {name: _reading(result) for name, result in zip(names, results, strict=True)}
            await pause()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        packed = self._value(name)
        if (field := _type_of(packed.property)[1]) == "text":
            packed.text = str(value)
        else:
            getattr(packed, f"{field}s").append(int(value) if isinstance(value, bool) else value)
        (result,) = await self._ask("SetValues", [packed])
        if result is None or result.status == _INTERNAL_ERROR or result.status > _LAST_REFUSAL:
            return "lost"
        return "accepted" if result.status == _OK else "rejected"

    async def close(self) -> None:
        await self._channel.close()

    def _value(self, name: str) -> proto.Value:
        return proto.Value(property=self._places[name][0], area=self._places[name][1])

    async def _ask(self, method: str, values: list[proto.Value]) -> list[proto.Result | None]:
        requests = [proto.Request(id=next(self._ids), value=value) for value in values]
        call = self._channel.unary_unary(
            _SERVICE + method, proto.Requests.SerializeToString, proto.Results.FromString
        )
        answer = await call(proto.Requests(requests=requests), timeout=PATIENCE_S)
        results = {result.id: result for result in answer.results}
        return [results.get(request.id) for request in requests]


def _parse(name: str) -> tuple[int, int]:
    named, _, area = name.partition("@")
    number = _number(named, PROPERTIES, "property")
    if number >> 16 & 0xFF not in _TYPES:
        raise ValueError(f"{named} is not of one text, flag or number")
    if (areas := _AREAS.get(number >> 24 & 0xF, {})) and not area:
        raise ValueError(f"{named} needs an @AREA: {', '.join(areas)}")
    return number, _number(area or "0", areas, "area of this property")


def _number(text: str, names: Mapping[str, int], what: str) -> int:
    try:
        return names[text] if text in names else int(text, 0)
    except ValueError:
        raise ValueError(
            f"{text[:60]} is no {what}{did_you_mean(text, names) or '; give its number'}"
        ) from None


def _type_of(number: int) -> tuple[Any, str]:
    return _TYPES[number >> 16 & 0xFF]


def _reading(result: proto.Result | None) -> Reading:
    if result is None or result.status != _OK or result.value.status != _OK or not result.HasField("value"):
        return Reading(None)
    kind, field = _type_of(result.value.property)
    raw = result.value.text if kind == "text" else next(iter(getattr(result.value, f"{field}s")), None)
    return Reading(bool(raw) if kind == "flag" and raw is not None else raw, result.value.timestamp)
