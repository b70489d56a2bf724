"""Sends each write once, and believes only what it reads back."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from cockpit.core.calls import Effect, Outcome, Status
from cockpit.core.clock import Clock, Timer
from cockpit.core.signals import ZONES, Profile, Value
from cockpit.gate.effects import closes
from cockpit.vehicle.link import Reply, VehicleLink, Write
from cockpit.vehicle.signals import Signals

TIME_TO_LIVE_S = 0.5
"""How old the policy's check may be when a write starts."""
READ_BACK_S = 2.0
HALT_S = 0.7
LATE_S = 30.0
"""How long a write that didn't succeed is still watched."""
_UNSTATED_TRAVEL_S = 10.0
_TARGETS_KEPT = 4

Tell = Callable[[Outcome], None]


@dataclass(eq=False, slots=True)
class _Flight:
    signal: str
    effect: Effect
    tell: Tell
    sent_at: float
    timer: Timer | None = None
    accepted_at: float | None = None
    moved: bool = False
    told: Outcome | None = None
    ran_on_to: tuple[Value | None, ...] = ()
    """For a halt: where the part would come to rest by itself."""


class Writes:
    """`tell` hears the outcome, and hears again if a failed or unknown one changes later."""

    def __init__(self, profile: Profile, link: VehicleLink, signals: Signals, clock: Clock) -> None:
        self._profile = profile
        self._link = link
        self._signals = signals
        self._clock = clock
        self._flights: dict[str, _Flight] = {}
        self._targets: defaultdict[str, deque[Value | None]] = defaultdict(
            lambda: deque(maxlen=_TARGETS_KEPT)
        )
        self._travellers = [
            signal for signal, device in profile.signals.items() if device.travels and device.writable
        ]
        signals.listen(self._review_all)

    def send(self, key: str, effect: Effect, checked_at: float, tell: Tell) -> None:
        signal = effect.signal
        assert signal is not None
        if not self._signals.reachable:
            return tell(Outcome(effect, "failed", "unreachable"))
        if effect.target is None and effect.change != "halt":
            return tell(Outcome(effect, "failed", "value_unknown"))
        if effect.only_from is not None and (now := self._heading(signal)) not in (
            effect.only_from,
            effect.target,
        ):
            return tell(Outcome(effect, "failed", "value_unknown" if now is None else "changed_by_hand", now))
        flight, older, sample = (
            _Flight(signal, effect, tell, self._clock.now()),
            self._flights.get(signal),
            self._signals.sample(signal),
        )
        if effect.change != "halt":
            self._targets[signal].append(effect.target)
        elif sample and sample.motion == "reversing":
            # Halting a window that is backing away would leave it on whatever it had caught.
            return tell(Outcome(effect, "failed", "backing_off", sample.value))
        elif self._may_move(signal):
            device = self._profile.signals[signal]
            ends = (
                *((False,) if device.kind == "switch" else (device.low, device.high)),
                *self._targets[signal],
            )
            flight.ran_on_to = tuple(end for end in ends if sample is None or end != sample.value)
        self._flights[signal] = flight
        write = Write(
            f"{key}/{signal}", signal, effect.target, self._signals.vehicle_time(checked_at), TIME_TO_LIVE_S
        )
        self._link.send(write, lambda reply: self._replied(flight, reply))
        patience = HALT_S if effect.change == "halt" else READ_BACK_S
        flight.timer = self._clock.call_later(patience, lambda: self._time_out(flight))
        if older:
            self._end(older, "failed", "stopped" if effect.change == "halt" else "superseded", quietly=True)
        return None

    def moving(self) -> list[str]:
        """The windows, roofs, lids and power doors that are moving, or that we have asked to and may be."""
        return [signal for signal in self._travellers if self._may_move(signal)]

    def halts(self) -> tuple[Effect, ...]:
        """A halt for each part that is moving, and for each that can't be seen."""
        halts = []
        for signal in self._travellers:
            if self._may_move(signal) or self._signals.sample(signal) is None:
                zone = next((zone for zone in ZONES if signal.endswith(f".{zone}")), None)
                halts.append(Effect(self._profile.signals[signal].name, "halt", zone, signal, verb="halt"))
        return tuple(halts)

    def is_unsettled(self, signal: str) -> bool:
        """Whether a write of ours may yet take effect."""
        return signal in self._flights

    def closing(self) -> bool:
        return any(
            closes(flight.effect, self._profile) and not flight.told for flight in self._flights.values()
        )

    def resting_at(self, signal: str) -> Value | None:
        return None if self._may_move(signal) else self._signals.value(signal)

    def base(self, signal: str) -> Value | None:
        """So that "warmer, warmer" adds up, even before the first has been read back."""
        return self._signals.value(signal) if signal in self._travellers else self._heading(signal)

    def _heading(self, signal: str) -> Value | None:
        flight = self._flights.get(signal)
        return flight.effect.target if flight and not flight.told else self._signals.value(signal)

    def _may_move(self, signal: str) -> bool:
        flight, sample = self._flights.get(signal), self._signals.sample(signal)
        if flight and (not flight.told or sample is None):
            return True
        return sample is not None and sample.motion != "still"

    def _replied(self, flight: _Flight, reply: Reply) -> None:
        if self._flights.get(flight.signal) is not flight:
            return
        if reply == "rejected":
            self._end(flight, "failed", "rejected")
        elif reply == "accepted":
            flight.accepted_at = self._clock.now()

    def _review_all(self) -> None:
        for flight in list(self._flights.values()):
            self._review(flight)

    def _review(self, flight: _Flight) -> None:
        sample = self._signals.sample(flight.signal)
        if sample is None or self._flights.get(flight.signal) is not flight:
            return
        # An update from before the write was taken up says nothing about it, unless the value changed.
        taken_up_by = flight.sent_at + TIME_TO_LIVE_S if flight.accepted_at is None else flight.accepted_at
        shows_write = self._signals.reported_after(taken_up_by, [flight.signal])
        if sample.motion in ("moving", "presumed"):
            flight.moved |= shows_write and sample.motion == "moving"
        elif sample.motion == "reversing":
            if shows_write and flight.effect.change != "halt":
                self._end(flight, "failed", "obstructed")
        elif flight.effect.change == "halt":
            if shows_write and sample.value in flight.ran_on_to:
                self._end(flight, "failed", "no_effect")
            elif shows_write:
                self._end(flight, "success")
        elif sample.value == flight.effect.target:
            if shows_write or sample.source_time > flight.sent_at:
                self._end(flight, "success")
        elif flight.moved:
            self._end(flight, "failed", "stopped_short")
        elif shows_write and flight.told and flight.told.cause == "no_feedback":
            self._end(flight, "failed", "no_effect")

    def _time_out(self, flight: _Flight) -> None:
        sample = self._signals.sample(flight.signal)
        allowed = READ_BACK_S + 1.5 * (self._profile.signals[flight.signal].travel_s or _UNSTATED_TRAVEL_S)
        travelling = sample is not None and sample.motion != "still"
        if flight.effect.change == "halt":
            # The driver must know at once, and a part that later reaches its end was not stopped.
            if sample and sample.motion in ("moving", "reversing"):
                self._end(flight, "failed", "backing_off" if sample.motion == "reversing" else "no_effect")
            else:
                self._end(flight, "unknown", "timeout")
            return
        if travelling and self._clock.now() - flight.sent_at < allowed:
            flight.timer = self._clock.call_later(0.5, lambda: self._time_out(flight))
            return
        if sample is None:
            flight.told = Outcome(flight.effect, "unknown", "no_feedback")
        elif (
            travelling
            or flight.accepted_at is None
            or not self._signals.reported_after(flight.accepted_at, [flight.signal])
        ):
            flight.told = Outcome(flight.effect, "unknown", "timeout", sample.value)
        else:
            flight.told = Outcome(flight.effect, "failed", "no_effect", sample.value)
        flight.timer = self._clock.call_later(LATE_S, lambda: self._drop(flight))
        flight.tell(flight.told)

    def _end(self, flight: _Flight, status: Status, cause: str = "", quietly: bool = False) -> None:
        self._drop(flight)
        if flight.told is None or not (quietly or flight.told.status == status):
            flight.tell(Outcome(flight.effect, status, cause, self._signals.value(flight.signal)))

    def _drop(self, flight: _Flight) -> None:
        if flight.timer:
            flight.timer.cancel()
        if self._flights.get(flight.signal) is flight:
            del self._flights[flight.signal]
