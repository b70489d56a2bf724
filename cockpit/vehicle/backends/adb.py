"""Android's vehicle properties on a development unit, as Android 14's `cmd car_service` prints them."""

import asyncio
import contextlib
import math
import re
from collections.abc import AsyncGenerator, Collection, Mapping
from pathlib import Path

from cockpit.core.adb import Adb, Words
from cockpit.vehicle.backends import Backend, Batch, Endpoint, Options, Pause, Point, Raw, Reading, Reply
from cockpit.vehicle.backends.android_properties import (
    BESIDE_THE_PROPERTIES,
    VOLUME,
    Area,
    Located,
    agreed,
    locate,
    needs_power_first,
    parse,
    type_of,
)

_CAR = ("cmd", "car_service")
_DUMP_VOLUMES = ("dumpsys", "car_service", "--services", "CarAudioService")
_HEX = r"\(0x([0-9a-f]+)\)"
_CONFIG = re.compile(rf"^Property:\w+{_HEX}.*\n\s*access:(\w+).*((?:\n\s+areaId:.*)*)", re.MULTILINE)
_AREA = re.compile(
    rf"areaId:[\w|]+{_HEX}, access:(\w+)\S* f min:(\S+), f max:(\S+), i min:(\S+), i max:(\S+),"
)
_VALUE = re.compile(
    rf"Property ID: \w+{_HEX}, Area ID: [\w|]+{_HEX}, ElapsedRealtimeNanos: (\d+),"
    rf" Status: AVAILABLE\S* Value: (.*)}}"
)


class AdbOptions(Options):
    volume_group: int = 0
    """The media's, in the first audio zone."""


class AdbProperties(Backend):
    options_form = AdbOptions

    def __init__(self, endpoint: Endpoint, options: AdbOptions, folder: Path) -> None:
        self._adb, self._group = Adb(endpoint.address), options.volume_group
        self._places: dict[str, Located] = {}
        self._volume_range = (0, 0)
        self._in_order = asyncio.Lock()

    def check(self, name: str) -> None:
        if name not in BESIDE_THE_PROPERTIES:
            parse(name)

    def source_of(self, name: str) -> str:
        """Its dump is slow, and the speed mustn't wait for it."""
        return VOLUME * (name == VOLUME)

    async def describe(self, names: Collection[str]) -> Mapping[str, Point]:
        printed = await self._adb.run([*_CAR, "get-carpropertyconfig"], *[_DUMP_VOLUMES] * (VOLUME in names))
        configs = {
            int(number, 16): _areas(access, lines) for number, access, lines in _CONFIG.findall(printed)
        }
        found = {name: place for name in {*names} - BESIDE_THE_PROPERTIES if (place := locate(name, configs))}
        self._places |= found
        points = {name: place.point for name, place in found.items()}
        if gains := self._gains_in(printed):
            self._volume_range = low, high = gains[:2]
            points[VOLUME] = Point("integer", True, "", low, high)
        return points

    async def watch(self, names: Collection[str], pause: Pause) -> AsyncGenerator[Batch]:
        while VOLUME in names:
            gains = self._gains_in(await self._adb.run(_DUMP_VOLUMES))
            yield {VOLUME: Reading(gains and gains[2])}
            await pause()
        places = {name: self._places[name] for name in names}
        numbers = {place.property for place in places.values()}
        asked: list[Words] = [[*_CAR, "get-property-value", number] for number in numbers]
        while True:
            printed = await self._adb.run(*asked)
            read = {
                (int(number, 16), int(area, 16)): Reading(_raw(int(number, 16), text), stamp)
                for number, area, stamp, text in _VALUE.findall(printed)
            }
            yield {
                name: agreed([read.get((place.property, area), Reading(None)) for area in place.areas])
                for name, place in places.items()
            }
            await pause()

    async def write(self, name: str, value: Raw | None, key: str, time_to_live_s: float) -> Reply:
        loop = asyncio.get_running_loop()
        expires_at = loop.time() + time_to_live_s
        if name == VOLUME:
            low, high = self._volume_range
            # It takes a percentage, and rounds down.
            percent = min(100, math.floor(100 * (float(value or 0) - low) / (high - low)) + 1)
            printed = await self._adb.run([*_CAR, "set-group-volume", 0, self._group, percent])
            return "lost" if printed.strip() else "accepted"
        place, text = self._places[name], str(value).lower() if isinstance(value, bool) else str(value)
        commands: list[Words] = [
            [*_CAR, "set-property-value", place.property, area, text] for area in place.areas
        ]
        async with self._in_order if needs_power_first(place.property) else contextlib.nullcontext():
            if loop.time() > expires_at:
                return "rejected"
            printed = await self._adb.run(*commands)
        if printed.count("Cannot set a property") == len(commands):
            return "rejected"
        return "accepted" if printed.count(" successfully") == len(commands) else "lost"

    def _gains_in(self, printed: str) -> tuple[int, int, int] | None:
        """The lowest, the highest and the present."""
        found = re.search(
            rf"CarVolumeGroup\({self._group}\).*?current\): (\d+) (\d+) \d+ (\d+)", printed, re.DOTALL
        )
        return (int(found[1]), int(found[2]), int(found[3])) if found and found[1] != found[2] else None


def _areas(access: str, lines: str) -> list[Area]:
    return [
        Area(int(area, 16), "WRITE" in own + access, float(least) or float(low), float(most) or float(high))
        for area, own, low, high, least, most in _AREA.findall(lines)
    ] or [Area(0, "WRITE" in access)]


def _raw(number: int, text: str) -> Raw | None:
    """From `TRUE`, `GEAR_PARK(0x4)` or `22.0 CELSIUS`."""
    kind = type_of(number)[0]
    if kind in ("text", "flag"):
        return text if kind == "text" else {"TRUE": True, "FALSE": False}.get(text)
    if named := re.search(_HEX, text):
        return int(named[1], 16)
    found = re.match(r"-?\d+(\.\d+)?(E-?\d+)?", text)
    return found and (int if kind == "integer" else float)(found[0])
