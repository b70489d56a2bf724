"""A vehicle that follows a profile. It has no safety rules of its own, so it hides no fault of ours."""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from cockpit.core.clock import Clock
from cockpit.core.signals import Profile, Value, tidy
from cockpit.vehicle.link import Motion, Sample, Update, Write

PERIOD_S = 0.1
_KEYS_KEPT = 4096

Fault = Literal[
    "none",
    "vehicle_down",
    "vehicle_ignores",
    "reply_lost",
    "feed_frozen",
    "write_lost",
    "signal_frozen",
    "obstacle",
]
Result = Literal[
    "accepted", "silent", "down", "no_such_signal", "read_only", "bad_target", "expired", "overtaken"
]


class Subscriber(Protocol):
    def update(self, update: Update) -> None: ...

    def disconnected(self) -> None: ...


@dataclass(slots=True)
class _Travel:
    start: float
    target: float
    began_at: float
    speed: float
    motion: Motion = "moving"

    def position(self, now: float) -> float:
        distance = min((now - self.began_at) * self.speed, abs(self.target - self.start))
        return self.start + distance if self.target > self.start else self.start - distance


class SimulatedVehicle:
    def __init__(
        self, profile: Profile, clock: Clock, given: Mapping[str, Value | None] | None = None
    ) -> None:
        self.profile = profile
        self.values = profile.at_start() | dict(given or {})
        self.fault: Fault = "none"
        self.on_arrival: list[Callable[[Write], None]] = []
        """Hear every write that arrives, before anything is done with it."""
        self.on_accept: list[Callable[[Write, Value | None], None]] = []
        """Hear each write that is acted on, with the value before it."""
        self.on_change: list[Callable[[list[str]], None]] = []
        """Hear which signals may have changed, whatever the feed does."""
        self.on_recovery: list[Callable[[], None]] = []
        self._clock = clock
        self._faulty_signal: str | None = None
        self._source_times = dict.fromkeys(self.values, self.time())
        self._periodic = [signal for signal, device in profile.signals.items() if device.periodic]
        self._travels: dict[str, _Travel] = {}
        self._ajar: dict[str, float] = {}
        """How far open each power door is that was stopped on its way."""
        self._keys: OrderedDict[str, None] = OrderedDict()
        self._last_issued: dict[str, float] = {}
        self._subscribers: list[Subscriber] = []
        self._timer = clock.call_later(PERIOD_S, self._tick)

    def time(self) -> float:
        # Unlike the agent's clock, so that any mixing of the two shows at once.
        return self._clock.now() + 5_000

    @property
    def at_rest(self) -> bool:
        return not self._travels

    def is_moving(self, signal: str) -> bool:
        return signal in self._travels

    def bound_for(self, signal: str) -> float | None:
        """Where a part is going, if it has further to go than rounding hides."""
        travel = self._travels.get(signal)
        if travel and self.profile.signals[signal].kind == "switch":
            return bool(travel.target)
        return travel.target if travel and travel.target != self.values[signal] else None

    def close(self) -> None:
        self._timer.cancel()

    def set(self, values: Mapping[str, Value | None]) -> None:
        """The world changes: the road, the weather, or a hand on a switch."""
        for signal, value in values.items():
            self._travels.pop(signal, None)
            self._ajar.pop(signal, None)
            self._change(signal, value)
        self._publish(list(values))

    def set_fault(self, fault: Fault, signal: str | None = None) -> None:
        """With a signal, a fault of writes touches only that one."""
        was, self.fault, self._faulty_signal = self.fault, fault, signal
        if fault == "vehicle_down":
            subscribers, self._subscribers = self._subscribers, []
            for subscriber in subscribers:
                subscriber.disconnected()
        elif was == "vehicle_down":
            for callback in self.on_recovery:
                callback()
        elif was in ("feed_frozen", "signal_frozen"):
            self._publish(list(self.values))

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)
        if self.fault != "feed_frozen":
            subscriber.update(self._update(list(self.values)))

    def unsubscribe(self, subscriber: Subscriber) -> None:
        if subscriber in self._subscribers:
            self._subscribers.remove(subscriber)

    def actuate(self, write: Write) -> Result:
        fault = self._fault_on(write.signal)
        if fault == "vehicle_down":
            return "down"
        for arrival in self.on_arrival:
            arrival(write)
        if fault == "write_lost":
            return "silent"
        if write.key not in self._keys:
            if refusal := self._refusal(write):
                return refusal
            self._keys[write.key] = None
            if len(self._keys) > _KEYS_KEPT:
                self._keys.popitem(last=False)
            self._last_issued[write.signal] = write.issued_time
            if fault != "vehicle_ignores":
                self._act(write)
        return "silent" if fault == "reply_lost" else "accepted"

    def _fault_on(self, signal: str) -> Fault:
        return self.fault if self._faulty_signal in (None, signal) else "none"

    def _refusal(self, write: Write) -> Result | None:
        device = self.profile.signals.get(write.signal)
        if device is None:
            return "no_such_signal"
        if not device.writable:
            return "read_only"
        if not write.key or not (device.travels if write.target is None else device.takes(write.target)):
            return "bad_target"
        if self.time() > write.issued_time + write.time_to_live:
            return "expired"
        # The slack is for the agent's estimate of our clock, which shifts a little between writes.
        return "overtaken" if write.issued_time < self._last_issued.get(write.signal, 0) - 0.005 else None

    def _act(self, write: Write) -> None:
        signal, target, device = write.signal, write.target, self.profile.signals[write.signal]
        before = self.values[signal]
        for accept in self.on_accept:
            accept(write, before)
        travel = self._travels.pop(signal, None)
        if device.kind == "switch" and device.travel_s and before is not None:
            start = travel.position(self.time()) if travel else self._ajar.pop(signal, float(before))
            if target is None or target == start:
                self._ajar[signal] = start
            else:
                self._travels[signal] = _Travel(start, float(target), self.time(), 1 / device.travel_s)
        elif (
            device.travel_s and device.holds(before) and isinstance(target, int | float) and target != before
        ):
            speed = (device.high - device.low) / device.travel_s
            self._travels[signal] = _Travel(float(before or 0), tidy(target), self.time(), speed)
        elif target is not None:
            self._change(signal, tidy(target) if isinstance(target, float) else target)
        self._publish([signal])

    def _tick(self) -> None:
        self._timer = self._clock.call_later(PERIOD_S, self._tick)
        now = self.time()
        moved = list(self._travels)
        for signal, travel in list(self._travels.items()):
            position = travel.position(now)
            pinched = (
                travel.motion == "moving" and travel.target <= position <= (travel.start + travel.target) / 2
            )
            if pinched and travel.target < travel.start and self._fault_on(signal) == "obstacle":
                position = (travel.start + travel.target) / 2
                self._travels[signal] = _Travel(position, travel.start, now, travel.speed, "reversing")
            elif abs(position - travel.target) < 1e-6:
                del self._travels[signal]
            if self.profile.signals[signal].kind == "switch":
                # It is open until it has latched.
                self._change(signal, signal in self._travels or travel.target > 0)
            else:
                self._change(signal, round(position) if signal in self._travels else tidy(travel.target))
        for signal in self._periodic:
            if self._fault_on(signal) != "signal_frozen":
                self._source_times[signal] = now
        self._publish(moved + self._periodic)

    def _change(self, signal: str, value: Value | None) -> None:
        self.values[signal] = value
        self._source_times[signal] = self.time()

    def _publish(self, signals: list[str]) -> None:
        for change in self.on_change:
            change(signals)
        if self.fault != "feed_frozen" and self._subscribers:
            update = self._update(signals)
            for subscriber in list(self._subscribers):
                subscriber.update(update)

    def _update(self, signals: list[str]) -> Update:
        samples = {}
        for signal in signals:
            if signal in self._periodic and self._fault_on(signal) == "signal_frozen":
                continue
            travel = self._travels.get(signal)
            samples[signal] = Sample(
                self.values[signal], self._source_times[signal], travel.motion if travel else "still"
            )
        return Update(self.time(), samples)
