"""`cockpit vehicle check`: watches a vehicle's feed, and on request tries each of its parts."""

import asyncio
import itertools
import secrets
from collections.abc import AsyncIterator, Callable, Iterator, Sequence

from cockpit.config.settings import Settings
from cockpit.core.calls import Effect, Outcome
from cockpit.core.loop_clock import LoopClock
from cockpit.core.signals import Device, Profile, Value
from cockpit.gate.writes import Writes
from cockpit.vehicle.conformance import Fault, against_description, against_points
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.grpc_link import GrpcLink
from cockpit.vehicle.link import Reply, Sample, Update, Write
from cockpit.vehicle.mapped_link import MappedLink
from cockpit.vehicle.signals import Signals
from cockpit.vehicle.wire import cause_of

_CONNECT_S, _WATCH_S, _LONGEST_GAP_S = 4.0, 2.0, 0.5
_MOST_WATCHES = 4
_FOR_THE_GATE = ("speed_kmh", "gear", "wipers_on", "child_lock", "occupant")
_ADVICE = {
    "rejected": "was refused. Check its range, the permissions and the interlocks",
    "no_effect": "was accepted, and the signal never showed it. Check that a provider acts, and the scale",
    "stopped_short": "stopped elsewhere. Check the scale and the direction",
}


async def check_vehicle(
    settings: Settings, profile: Profile, to_actuate: Sequence[str] = (), watch_s: float = _WATCH_S
) -> AsyncIterator[tuple[str, str | None]]:
    """Each signal or topic, with what to fix, or with None for a part that worked."""
    link = link_for(settings, profile, clock := LoopClock())
    feed = _Watcher(profile, clock, link)
    try:
        faults = [fault async for fault in _described(link, profile)]
        if not any(topic == "connection" for topic, _ in faults):
            link.open(feed)
            await _until(lambda: bool(feed.arrivals), _CONNECT_S)
            await feed.watch(watch_s)
            named = {signal for signal, _ in faults}
            faults += [fault for fault in feed.faults() if fault[0] not in named]
        for fault in dict.fromkeys(faults):
            yield fault
        if to_actuate and faults:
            yield "actuation", "was not tried. Fix the above first"
        elif to_actuate:
            async for result in _actuated(link, feed, profile, clock, to_actuate):
                yield result
    finally:
        await link.close()


async def _described(link: GrpcLink | MappedLink, profile: Profile) -> AsyncIterator[Fault]:
    advice = "Start it, or correct its address, certificates or token"
    if isinstance(link, GrpcLink):
        try:
            for fault in against_description(profile, await link.describe(_CONNECT_S)):
                yield fault
        except Exception as error:
            yield "connection", f"{link.address} does not answer Describe ({cause_of(error)}). {advice}"
        return
    for name, backend in link.wiring.backends.items():
        wires = {signal: wire for signal, wire in link.wiring.wires.items() if wire.backend == name}
        try:
            points = await backend.describe({point for wire in wires.values() for point in wire.points})
        except Exception as error:
            yield "connection", f"{link.wiring.addresses[name]} does not answer ({cause_of(error)}). {advice}"
            continue
        for mistake in backend.faults():
            yield name, mistake
        for signal, wire in wires.items():
            for fault in itertools.islice(against_points(signal, wire, points), 1):
                yield fault


class _Watcher(Signals):
    """Sees each sample before the agent's own checks would drop it."""

    def __init__(self, profile: Profile, clock: LoopClock, link: GrpcLink | MappedLink) -> None:
        super().__init__(profile, clock, link)
        self.arrivals: list[float] = []
        self._reported: dict[str, Sample] = {}
        self._faults: dict[str, str] = {}

    def update(self, update: Update) -> None:
        self.arrivals.append(self._clock.now())
        for signal, sample in update.samples.items():
            device = self.profile.signals.get(signal)
            if device and sample.value is not None and not device.holds(sample.value):
                self._faults[signal] = f"reads {sample.value!r:.40}, and should be {device.describe_values()}"
            elif device and sample.source_time > update.sent_time:
                self._faults[signal] = "was measured after it was sent. Use one clock for both"
        self._reported |= update.samples
        super().update(update)

    async def watch(self, watch_s: float) -> None:
        """A pause of our own, on a busy head unit, is not the service's fault: the watch starts again."""
        for left in reversed(range(_MOST_WATCHES)):
            began, paused = self._clock.now(), False
            self.arrivals = [began] * bool(self.arrivals)
            while not (paused and left) and (before := self._clock.now()) < began + watch_s:
                await asyncio.sleep(0.02)
                paused = self._clock.now() - before > _LONGEST_GAP_S / 2
            if not paused:
                return

    def faults(self) -> Iterator[Fault]:
        if not self.arrivals:
            yield "freshness", "no update came. The first must hold every signal"
            return
        gap_s = max(
            after - before for before, after in itertools.pairwise([*self.arrivals, self._clock.now()])
        )
        if gap_s > _LONGEST_GAP_S:
            yield (
                "freshness",
                f"nothing came for {gap_s:.1f} s. Send an update every 100 ms, or name an `alive` call",
            )
        elif self.is_stale:
            yield "freshness", "the updates' times don't keep up with the clock that Describe gave"
        yield from self._faults.items()
        for signal, device in self.profile.signals.items() if not self.is_stale else ():
            if signal not in self._reported:
                yield signal, "is not in the first update. Send it, with no value if it has none"
            elif signal not in self._faults and self.value(signal) is None:
                if device.periodic:
                    yield signal, "is not fresh. Measure it anew, with a new time, several times a second"
                elif device.writable or device.name in _FOR_THE_GATE:
                    yield signal, "has no value, or one that the map doesn't know"


async def _actuated(
    link: GrpcLink | MappedLink, feed: _Watcher, profile: Profile, clock: LoopClock, signals: Sequence[str]
) -> AsyncIterator[tuple[str, str | None]]:
    writes, run = Writes(profile, link, feed, clock), secrets.token_hex(8)

    def is_parked() -> bool:
        return feed.value("speed_kmh") == 0 and feed.value("gear") == "P"

    async def moved(signal: str, target: Value | None, number: int) -> str | None:
        told: list[Outcome] = []
        writes.send(
            f"{run}-{number}", Effect(signal, "set", None, signal, target=target), clock.now(), told.append
        )
        await _until(lambda: bool(told), 120)
        if told and told[0].status == "success":
            return None
        return f"the write of {target} {_ADVICE.get(told[0].cause if told else '', 'had no clear outcome')}"

    for signal in signals:
        before, fault = feed.value(signal), None
        other = _another(profile.signals[signal], before)
        for number, target in enumerate((other, before)):
            if not is_parked():
                yield "actuation", f"is tried only in P at a standstill, so {signal} is left as it is now"
                return
            if number == 0 and isinstance(link, GrpcLink) and signal == signals[0]:
                fault = await _takes_an_expired_write(
                    link, Write(run, signal, other, feed.vehicle_time(clock.now()) - 5, 0.5)
                )
            # It is put back even after a failure.
            fault = await moved(signal, target, number) or fault
        yield signal, fault


async def _takes_an_expired_write(link: GrpcLink, write: Write) -> str | None:
    replies: list[Reply] = []
    link.send(write, replies.append)
    await _until(lambda: bool(replies), _CONNECT_S)
    return (
        None
        if replies == ["rejected"]
        else "a write whose time to live had passed was not refused. Answer OUT_OF_RANGE"
    )


def _another(device: Device, value: Value | None) -> Value:
    if isinstance(value, bool | str) or value is None:
        return next((choice for choice in device.choices if choice != value), not value)
    on_grid = device.low + round((value - device.low) / device.resolution) * device.resolution
    return (
        on_grid + device.step
        if on_grid + device.step <= device.high
        else max(device.low, on_grid - device.step)
    )


async def _until(condition: Callable[[], bool], patience_s: float) -> None:
    for _ in range(round(patience_s / 0.02)):
        if condition():
            return
        await asyncio.sleep(0.02)
