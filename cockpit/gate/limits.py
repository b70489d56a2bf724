"""Keeps a looping model, or a broken device, from being tried for ever."""

from collections import OrderedDict
from collections.abc import Iterable

from cockpit.core.calls import Call, Effect, Outcome

MAX_CALLS_PER_TURN = 16
FAILURES_TO_TRIP = 3
_TURNS_KEPT = 256

_NOT_A_FAULT = frozenset(
    {
        "stopped",
        "superseded",
        "backing_off",
        "changed_by_hand",
        "not_found",
        "not_saved",
        "no_route",
        "no_call",
        "nothing_playing",
        *("not_on_screen", "no_field", "at_end", "no_change", "greyed_out", "screen_changed", "touched"),
        *("unreadable", "needs_consent"),
    }
)


def _part(effect: Effect) -> str:
    return effect.signal or effect.subject


class Limits:
    def __init__(self) -> None:
        self._calls: OrderedDict[int, int] = OrderedDict()
        self._failures: dict[str, int] = {}
        self._held_through: dict[str, int] = {}
        """For each device and zone, the last turn that has used up its attempts."""

    def over_cap(self, call: Call) -> bool:
        """Counts the call."""
        self._calls[call.turn] = self._calls.get(call.turn, 0) + 1
        if len(self._calls) > _TURNS_KEPT:
            self._calls.popitem(last=False)
        return self._calls.get(call.turn, 0) > MAX_CALLS_PER_TURN

    def forget_failures(self) -> None:
        self._failures.clear()

    def holds(self, call: Call, effects: Iterable[Effect]) -> bool:
        return any(self._held_through.get(_part(effect), -1) >= call.turn for effect in effects)

    def attempt(self, call: Call, effect: Effect) -> None:
        """With the breaker open, a new request from the user gets this one attempt."""
        if self._failures.get(_part(effect), 0) >= FAILURES_TO_TRIP:
            self._hold(call, effect)

    def record(self, call: Call, outcome: Outcome) -> bool:
        """Whether this outcome leaves the breaker open."""
        part = _part(outcome.effect)
        if outcome.status in ("success", "pending_confirmation"):
            if self._failures.pop(part, 0) >= FAILURES_TO_TRIP:
                self._held_through.pop(part, None)
            return False
        # After a stop, the turn that started the movement doesn't get to start it again.
        if outcome.cause in ("stopped", "touched"):
            self._hold(call, outcome.effect)
        if outcome.cause in _NOT_A_FAULT:
            return False
        self._failures[part] = self._failures.get(part, 0) + 1
        tripped = self._failures[part] >= FAILURES_TO_TRIP
        # What may have happened, or ran into something, is never tried again in the same turn.
        if tripped or outcome.status == "unknown" or outcome.cause in ("obstructed", "stopped_short"):
            self._hold(call, outcome.effect)
        return tripped

    def _hold(self, call: Call, effect: Effect) -> None:
        part = _part(effect)
        self._held_through[part] = max(call.turn, self._held_through.get(part, -1))
