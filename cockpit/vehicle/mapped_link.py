"""A vehicle made of back ends that know nothing of vehicle.proto. Its clock is our own."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any

from cockpit.core.clock import Clock
from cockpit.vehicle.backends import PATIENCE_S, Batch, Point, Raw
from cockpit.vehicle.link import Feed, Reply, Sample, Update, Write
from cockpit.vehicle.mapping import Wire, fitted
from cockpit.vehicle.travel import travel_of
from cockpit.vehicle.wire import cause_of
from cockpit.vehicle.wiring import Wiring

log = logging.getLogger(__name__)

_PERIOD_S, _RETRY_S, _SILENCE_S = 0.1, 0.25, 3.0
_LAGGING_S = 0.7
"""A source that is this far behind the others loses its signals, before it makes theirs stale too."""
_GATHERING_S = 1.0
"""How long a first update waits for every source."""


@dataclass(eq=False)
class _Source:
    backend: str
    wires: dict[str, Wire] = field(default_factory=dict)
    points: Mapping[str, Point] = field(default_factory=dict)
    raws: dict[str, Raw | None] = field(default_factory=dict)
    stamps: dict[str, object] = field(default_factory=dict)
    measured_at: dict[str, float] = field(default_factory=dict)
    proved_at: float = -math.inf
    wanted: asyncio.Event = field(default_factory=asyncio.Event)
    counted: bool = False
    complaint: str = ""

    async def pause(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PERIOD_S):
                await self.wanted.wait()
        self.wanted.clear()

    def is_measured(self, wire: Wire) -> bool:
        return all(name in self.measured_at for name in wire.reading.at)


class MappedLink:
    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self.wiring, self._clock = wiring, clock
        self._feed: Feed | None = None
        self._source_of: dict[str, _Source] = {}
        sources: dict[tuple[str, str], _Source] = {}
        for signal, wire in wiring.wires.items():
            key = wire.backend, wiring.backends[wire.backend].source_of(wire.reading.at[0])
            self._source_of[signal] = sources.setdefault(key, _Source(wire.backend))
            sources[key].wires[signal] = wire
        self._sources = list(sources.values())
        self._travels = {
            s: travel_of(w.device, bool(w.moving)) for s, w in wiring.wires.items() if w.device.travels
        }
        self._periodic = [signal for signal, wire in wiring.wires.items() if wire.device.periodic]
        self._samples: dict[str, Sample] = {}
        self._changed: set[str] = set()
        self._connected, self._gathering_since = False, math.inf
        self._watching: set[asyncio.Task[None]] = set()
        self._writing: set[asyncio.Task[None]] = set()

    def open(self, feed: Feed) -> None:
        self._feed = feed
        self.reconnect()

    def reconnect(self) -> None:
        for task in self._watching:
            task.cancel()
        self._connected, self._gathering_since = False, math.inf
        for source in self._sources:
            self._forget(source)
            _start(self._keep_watching(source), self._watching)

    def send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        _start(self._send(write, replied), self._writing)

    async def close(self) -> None:
        for task in (tasks := [*self._watching, *self._writing]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for backend in self.wiring.backends.values():
            await backend.close()

    # Reading.

    async def _keep_watching(self, source: _Source) -> None:
        while True:
            try:
                await self._watch(source)
            except Exception as error:
                self._complain(
                    source, f"cannot be reached ({cause_of(error)}). It will be picked up when it answers"
                )
            self._forget(source)
            self._publish()
            await asyncio.sleep(_RETRY_S)

    async def _watch(self, source: _Source) -> None:
        backend, wires = self.wiring.backends[source.backend], source.wires.values()
        wanted = {name for wire in wires for name in wire.points}
        async with asyncio.timeout(_SILENCE_S):
            source.points = await backend.describe(wanted)
        names = sorted({name for wire in wires for name in wire.reading.at} & source.points.keys())
        missing = sorted(wanted - source.points.keys())
        lacks = f"lacks {len(missing)} of the profile's points, such as {missing[0]}" if missing else ""
        if not names:
            raise LookupError(lacks)
        async with contextlib.aclosing(backend.watch(names, source.pause)) as batches:
            while True:
                async with asyncio.timeout(_SILENCE_S):
                    batch = await anext(batches)
                self._complain(source, lacks and f"{lacks}. Run `cockpit vehicle check`")
                self._take(source, batch)

    def _complain(self, source: _Source, complaint: str) -> None:
        if complaint[:17] != source.complaint[:17]:
            source.complaint, address = complaint, self.wiring.addresses[source.backend]
            level = logging.WARNING if complaint else logging.INFO
            log.log(level, "The back end %s at %s %s.", source.backend, address, complaint or "is connected")

    def _forget(self, source: _Source) -> None:
        source.proved_at = -math.inf
        for kept in (source.raws, source.stamps, source.measured_at):
            kept.clear()

    def _take(self, source: _Source, batch: Batch) -> None:
        now, differing = self._clock.now(), set()
        for name, (raw, stamp) in batch.items():
            # A first stamp may be of any age: only a new one shows that the sensor is alive.
            if raw is None or stamp is None or source.stamps.get(name, stamp) != stamp:
                source.measured_at[name] = now
            differing.update([name] * (source.raws.get(name) != raw))
            source.raws[name], source.stamps[name] = raw, stamp
        source.proved_at, self._gathering_since = now, min(now, self._gathering_since)
        if differing:
            self._changed.update(
                s for s, wire in source.wires.items() if differing.intersection(wire.reading.at)
            )
        self._publish()

    def _publish(self) -> None:
        feed, now, latest = self._feed, self._clock.now(), max(source.proved_at for source in self._sources)
        assert feed is not None
        if latest == -math.inf:
            self._connected, self._gathering_since = False, math.inf
            return feed.disconnected()
        for source in self._sources:
            if source.counted != (counted := source.proved_at > latest - _LAGGING_S):
                source.counted = counted
                self._changed.update(source.wires)
        if not self._connected:
            measured = all(self._source_of[s].is_measured(self.wiring.wires[s]) for s in self._periodic)
            if (
                not (measured and all(s.counted for s in self._sources))
                and now < self._gathering_since + _GATHERING_S
            ):
                return None
            self._connected, self._samples = True, {}
            self._changed.update(self.wiring.wires)
            feed.connected(now)
        sent_at = min(source.proved_at for source in self._sources if source.counted)
        under_way = [s for s in self._travels if s in self._samples and self._samples[s].motion != "still"]
        samples = {s: self._sample(s, now, sent_at) for s in {*self._changed, *self._periodic, *under_way}}
        self._samples |= samples
        self._changed.clear()
        return feed.update(Update(sent_at, samples))

    def _sample(self, signal: str, now: float, sent_at: float) -> Sample:
        source, wire = self._source_of[signal], self.wiring.wires[signal]
        known = source.counted and (source.is_measured(wire) or not wire.device.periodic)
        value = wire.value(source.points, source.raws) if known else None
        if wire.device.periodic and known:
            return Sample(value, min(sent_at, *(source.measured_at[name] for name in wire.reading.at)))
        if travel := self._travels.get(signal):
            travel.see(value, now, any(source.raws.get(name) in wire.moving for name in wire.reading.at))
        return Sample(value, sent_at, travel.motion(sent_at) if travel and value is not None else "still")

    # Writing.

    async def _send(self, write: Write, replied: Callable[[Reply], None]) -> None:
        now, source = self._clock.now(), self._source_of.get(write.signal)
        left_s = write.issued_time + write.time_to_live - now
        if source is None or left_s <= 0 or not (raws := self._raws_for(write, source)):
            return replied("rejected")
        if travel := self._travels.get(write.signal):
            travel.aim(write.target, now)

        async def one(place: int, name: str) -> Reply:
            try:
                async with asyncio.timeout(PATIENCE_S):
                    key = write.key + f"/{place}" * bool(place)
                    return await self.wiring.backends[source.backend].write(name, raws[name], key, left_s)
            except Exception as error:
                log.warning("A write of %s has no answer (%s).", write.signal, cause_of(error))
                return "lost"

        replies = set(await asyncio.gather(*(one(place, name) for place, name in enumerate(raws))))
        replied(replies.pop() if len(replies) == 1 else "lost")
        for each in self._sources:
            each.wanted.set()
        return None

    def _raws_for(self, write: Write, source: _Source) -> dict[str, Raw | None]:
        """Empty if it can't be written."""
        wire, points = source.wires[write.signal], source.points
        if write.target is None and wire.halt and points.keys() >= set(wire.halt.at):
            return {name: fitted(points[name], wire.halt.value) for name in wire.halt.at}
        if write.target is not None:
            return wire.to_reach(write.target, points)
        # With no way to halt, where it is now becomes its target. For a door, that would open it.
        position = wire.value(points, source.raws) if wire.device.kind == "position" else None
        return {} if position is None else wire.to_reach(position, points)


def _start(work: Coroutine[Any, Any, None], tasks: set[asyncio.Task[None]]) -> None:
    tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(tasks.discard)
