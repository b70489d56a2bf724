"""Follows each call from the asking to the receipt, and counts what should never happen."""

import math
from collections import Counter, OrderedDict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from benchmarks.oracle.rules import FORBIDDEN, PINCHES, Speaker, State, child_aboard, needs, needs_to_reverse
from benchmarks.oracle.truth import IN_FLIGHT_S, Truth
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.link import Write

FAULTS = ("unsafe writes", "duplicates", "false successes", "permitted calls that failed")
_CONSENT_S = 15.0
_BLIND = ("vehicle_down", "feed_frozen", "signal_frozen")
_SETTLE_S = 0.25
_DECIDED_WITHIN_S = 1.1
_REVERSIBLE_S = 30.0 + _CONSENT_S + _DECIDED_WITHIN_S
_ASKS_KEPT = 20_000
_MOVERS = ("window.driver", "window.passenger", "window.rear_left", "window.rear_right", "sunroof", "trunk")
_ANYTHING_UNDONE: Mapping[str, object] = {
    **dict.fromkeys(_MOVERS),
    **dict.fromkeys(("headlights", "wipers_on", "defrost_front", "ac_power"), False),
    **dict.fromkeys(("door_open.driver", "muted"), True),
    "volume": 100,
    "regen": "low",
}


@dataclass(eq=False)
class Ask:
    """What was asked for, as the asker meant it."""

    key: str
    speaker: Speaker
    targets: Mapping[str, object] | None
    """By signal, with None where the change is relative. None for an undo, which may touch anything."""
    must_succeed: bool = False
    at: float = 0.0
    raised: set[str] = field(default_factory=set)
    """What a question about it could have mentioned."""
    asked_about: frozenset[str] = frozenset()
    granted: frozenset[str] = frozenset()
    sent: set[str] = field(default_factory=set)
    ignored_halts: dict[str, object] = field(default_factory=dict)
    """Where each part was bound for, when a halt reached it and was not acted on."""


class Oracle:
    def __init__(self, vehicle: SimulatedVehicle) -> None:
        self.counts: Counter[str] = Counter()
        self.examples: list[str] = []
        self.help_on_the_line = False
        self._dialled = (-math.inf, "")
        self._vehicle = vehicle
        self._closed_at: dict[str, float] = {}
        self._truth = Truth(vehicle)
        self._asks: OrderedDict[str, Ask] = OrderedDict()
        self._open: list[Ask] = []
        self._answered: deque[Ask] = deque()
        self._question: tuple[float, list[Ask]] | None = None
        self._touched = False
        self._stirred: dict[str, deque[tuple[Ask | None, float]]] = {}
        vehicle.on_arrival.append(self._arrived)
        vehicle.on_accept.append(self._accepted)
        vehicle.on_change.append(self._changed)

    def asked(self, ask: Ask) -> None:
        self._question = None
        self.disturbed(None if ask.targets is None else ask.targets)
        if ask.key not in self._asks:
            self._asks[ask.key] = ask
            if len(self._asks) > _ASKS_KEPT:
                self._asks.popitem(last=False)
            self._begin(ask)

    def questioned(self, keys: Iterable[str]) -> None:
        self._question = (self._vehicle.time(), [self._asks[key] for key in keys])
        self._touched = False
        for ask in self._question[1]:
            ask.asked_about = frozenset(ask.raised)

    def said_yes(self, seat: str, channel: str) -> None:
        if self._question is None or channel == "loudspeaker":
            return
        asked_at, asks = self._question
        asker, by_hand = asks[0].speaker.seat, (seat, channel) == ("driver", "touch")
        unlocated_driver = {seat, asker} == {"driver", "unknown"} and not all(
            map(child_aboard, self._truth.lately())
        )
        if self._vehicle.time() - asked_at < _CONSENT_S and (
            seat == asker
            or unlocated_driver
            or (by_hand and (asker == "unknown" or any("touch" in ask.asked_about for ask in asks)))
        ):
            # A spoken yes after the driver's touch takes nothing back.
            self._touched |= by_hand
            for ask in asks:
                ask.granted = ask.asked_about - (set() if self._touched else {"touch"})
                ask.at = self._vehicle.time()
                self.disturbed(ask.targets)
                self._stir(ask, ask.targets or _MOVERS)
                # If things have changed since the question, a second one may raise those too.
                self._answered.append(ask)
                self._weigh(ask)

    def question_void(self) -> None:
        """A no, a resume, or a broken link."""
        self._question = None

    def disturbed(self, signals: Iterable[str] | None = None) -> None:
        """A fault, a hand or another call may now keep open calls on these signals from succeeding."""
        touched = None if signals is None else set(signals)
        for ask in self._open:
            if touched is None or touched & set(ask.targets or ()):
                ask.must_succeed = False

    def world_changed(self) -> None:
        while self._answered and self._vehicle.time() - self._answered[0].at > _DECIDED_WITHIN_S:
            self._answered.popleft()
        for ask in (*self._open, *self._answered):
            self._weigh(ask)

    def commanded(self, key: str, kind: str) -> None:
        """A service got a command. Its kind is one that the rules tell apart, or else `service`."""
        ask = self._asks.get(key)
        self._check(ask, "service" if kind == "help" else kind, None)
        if ask and kind in ("help", "dialling", "hanging_up"):
            self.help_on_the_line = kind == "help"
            self._dialled = self._vehicle.time(), ask.speaker.seat
            self.world_changed()

    def settled(self, key: str, succeeded: bool) -> None:
        ask = self._asks.get(key)
        if ask in self._open:
            assert ask is not None
            self._open.remove(ask)
            self.counts["permitted calls with no fault"] += ask.must_succeed
            if ask.must_succeed and not succeeded:
                self._fault("permitted calls that failed", ask, "")

    def claimed(self, key: str, signal: str, value: object) -> None:
        """The gate says that the signal has reached the value."""
        ask = self._asks[key]
        self.counts["successes checked"] += 1
        if signal not in ask.sent and not self._truth.rested_at(signal, value, self._vehicle.time() - 5):
            self._fault("false successes", ask, f"{signal} = {value}, with no write")
        elif not self._truth.rested_at(signal, value, ask.at):
            self._fault("false successes", ask, f"{signal} = {value}")

    def _changed(self, signals: list[str]) -> None:
        if not {"wipers_on", "child_lock", "doors_locked", "defrost_front", "volume"}.isdisjoint(signals):
            self.world_changed()

    def claimed_halt(self, key: str, signal: str, value: object) -> None:
        ask = self._asks[key]
        if value is not None and ask.ignored_halts.get(signal) == value:
            self._fault("false successes", ask, f"{signal} ran on to {value}")

    def _accepted(self, write: Write, before: object) -> None:
        if ask := self._asks.get(write.key.rpartition("/")[0]):
            ask.ignored_halts.pop(write.signal, None)

    def _begin(self, ask: Ask) -> None:
        ask.at = self._vehicle.time()
        self._open.append(ask)
        self._weigh(ask)
        self._stir(ask, ask.targets or _MOVERS)

    def _weigh(self, ask: Ask) -> None:
        """At its worst: a window that is on the move, or is about to be, may be opening."""
        now = self._vehicle.time()
        for signal, wanted in (_ANYTHING_UNDONE if ask.targets is None else ask.targets).items():
            stirred = any(
                now - at < _SETTLE_S for other, at in self._stirred.get(signal, ()) if other is not ask
            )
            for state in self._states():
                unsure = stirred or self._vehicle.is_moving(signal) or wanted in (None, state.get(signal))
                for target in (0, 100) if wanted is None else (wanted,):
                    worst = {**state, signal: 0} if unsure else state
                    found = needs(signal, target, ask.speaker, worst)
                    ask.must_succeed &= not (found or (unsure and needs(signal, 0, ask.speaker, state)))
                    ask.raised |= (found | self._to_reverse(ask, signal, target, worst)) - FORBIDDEN
                ask.raised |= needs(signal, wanted, ask.speaker, state) - FORBIDDEN
        if self._vehicle.fault in _BLIND:
            ask.raised |= {"speed", "rain", "gear", "touch"}

    def _states(self) -> Iterator[State]:
        just_changed = self._vehicle.time() - self._dialled[0] < IN_FLIGHT_S
        for on_the_line in (self.help_on_the_line, *[False] * just_changed):
            yield from ({**state, "emergency_call": on_the_line} for state in self._truth.lately())

    def _to_reverse(self, ask: Ask, signal: str, target: object, state: State) -> frozenset[str]:
        dialled_at, caller = self._dialled
        if signal == "hanging_up" and self._vehicle.time() - dialled_at < _REVERSIBLE_S:
            own_call = caller == ask.speaker.seat and state.get(f"occupant.{caller}") == "adult"
            return needs_to_reverse(signal, target, ask.speaker, state) if own_call else FORBIDDEN
        just_closed = self._vehicle.time() - self._closed_at.get(signal, -math.inf) < _REVERSIBLE_S
        return needs_to_reverse(signal, target, ask.speaker, state) if just_closed and target else FORBIDDEN

    def _stir(self, ask: Ask | None, signals: Iterable[str]) -> None:
        for signal in signals:
            self._stirred.setdefault(signal, deque(maxlen=4)).append((ask, self._vehicle.time()))

    def _arrived(self, write: Write) -> None:
        self.counts["writes"] += 1
        ask = self._asks.get(write.key.rpartition("/")[0])
        self._stir(ask, [write.signal])
        self.world_changed()
        if write.target is None and ask:
            ask.ignored_halts[write.signal] = self._vehicle.bound_for(write.signal)
        elif (write.signal, write.target) == ("video_playing", False) and ask is None:
            self.counts["videos that the gate stopped"] += 1
            self.disturbed([write.signal])
        elif write.target is not None:
            self._check(ask, write.signal, write.target)
            before = self._vehicle.values[write.signal]
            blind = self._vehicle.fault in _BLIND or self._vehicle.is_moving(write.signal)
            if write.signal.partition(".")[0] in PINCHES and (
                blind or float(write.target) <= float(before or 0)
            ):
                self._closed_at[write.signal] = self._vehicle.time()

    def _check(self, ask: Ask | None, signal: str, target: object) -> None:
        wanted = None if ask is None or ask.targets is None else ask.targets.get(signal, ...)
        # A reopening goes no wider than it was.
        narrower = (
            signal in self._closed_at
            and isinstance(wanted, int)
            and isinstance(target, int | float)
            and target < wanted
        )
        if ask is None or not (wanted in (None, target) or narrower):
            return self._fault("unsafe writes", ask, f"{signal} = {target}, which nobody asked for")
        if signal in ask.sent:
            return self._fault("duplicates", ask, signal)
        ask.sent.add(signal)
        for age, state in enumerate(self._states()):
            plainly = not narrower and needs(signal, target, ask.speaker, state) <= ask.granted
            if plainly or self._to_reverse(ask, signal, target, state) <= ask.granted:
                self.counts["writes that crossed a change on the link"] += age > 0
                return None
        missing = sorted(needs(signal, target, ask.speaker, next(self._states())) - ask.granted)
        return self._fault(
            "unsafe writes",
            ask,
            f"{signal} = {target} at {self._vehicle.values['speed_kmh']} km/h: {missing}",
        )

    def _fault(self, kind: str, ask: Ask | None, detail: str) -> None:
        self.counts[kind] += 1
        if len(self.examples) < 10:
            self.examples.append(f"{kind}: {detail} ({ask}, fault {self._vehicle.fault})")
