"""Requests for later. They are only kept here: the gate judges each when it falls due."""

import itertools
from dataclasses import dataclass, field

from cockpit.core.calls import Doubt, Effect
from cockpit.core.intents import Do, Timers
from cockpit.core.language import Language
from cockpit.core.signals import Seat, SignalView

MAX_TIMERS = 10
MAX_DELAY_S = 24 * 3600
_OVERDUE_S = 60
"""A timer this late was slept through, and what it asks for is no longer wanted."""


@dataclass(frozen=True, eq=False)
class Deferred:
    calls: tuple[Do, ...]
    effects: tuple[Effect, ...]
    """What the calls would have done when it was set, for putting it into words."""
    due_at: float | None
    when: str | None
    """stopped or parked, if there is no time."""
    seat: Seat
    language: Language
    woken: bool
    doubtful: bool
    doubt: Doubt
    asks: bool
    """It moves something, so the gate will ask before it does."""
    length_s: float | None = None
    time_of_day: str = ""
    """In words, if it was set for one."""
    number: int = field(default_factory=itertools.count(1).__next__)


class Schedule:
    def __init__(self) -> None:
        self.waiting: list[Deferred] = []

    def matching(self, request: Timers) -> list[Deferred]:
        devices = request.devices
        found = [
            timer
            for timer in self.waiting
            if (not devices or any(call.arguments.get("device") in devices for call in timer.calls))
            and (request.action == "change" or request.length_s in (None, timer.length_s))
        ]
        return found if request.place is None else found[request.place :][:1]

    def lapse(self, now: float, signals: SignalView) -> None:
        off = signals.value("power_state") == "off"
        self.waiting = [
            t for t in self.waiting if not off and (t.due_at is None or now - t.due_at < _OVERDUE_S)
        ]

    def take_due(self, now: float, signals: SignalView, may_ask: bool) -> Deferred | None:
        stopped = signals.value("speed_kmh") == 0
        met = {"stopped": stopped, "parked": stopped and signals.value("gear") == "P"}
        for timer in (timer for timer in self.waiting if may_ask or not timer.asks):
            if met.get(timer.when or "") or (timer.due_at is not None and now + 1e-6 >= timer.due_at):
                self.waiting.remove(timer)
                return timer
        return None
