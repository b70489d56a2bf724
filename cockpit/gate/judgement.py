"""Puts a call to the policy, with what only the gate knows: what was just done, and who is on the line."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cockpit.core.calls import Call, Decision, Effect, Outcome, Purpose
from cockpit.core.clock import Clock
from cockpit.core.hazards import CLOSINGS, OPENINGS
from cockpit.core.signals import Profile, Seat, SignalView, Value, own_zone
from cockpit.gate.effects import Whereabouts
from cockpit.gate.policy import STRICTNESS, Asker, Policy, ruling_of
from cockpit.gate.vocabulary import EMERGENCY_CALL

REVERSIBLE_S = 30.0

_NEVER_MOVED = ("unreachable", "rejected", "changed_by_hand", "value_unknown")
_NO_CALL: tuple[float, Seat] = (-math.inf, "unknown")

_Effects = tuple[Effect, ...]


class Judge:
    def __init__(
        self,
        policy: Policy,
        profile: Profile,
        signals: SignalView,
        car: Whereabouts,
        line: Callable[[], str],
        clock: Clock,
    ) -> None:
        self.policy = policy
        self._profile, self._signals, self._line, self._clock = profile, signals, line, clock
        self._car = car
        self._closed: dict[str, tuple[float, Effect]] = {}
        """When a voice last closed each signal. The effect has where it was before."""
        self._dialled = _NO_CALL
        self._dialling_for_help = 0
        self._help_line = ""

    @property
    def dialled_ago(self) -> float:
        """Seconds since a voice placed the call that is being made, or is under way."""
        return self._clock.now() - self._dialled[0]

    @property
    def calling_for_help(self) -> bool:
        line = self._line()
        on_the_line = bool(line) and (line == self._help_line or line in self._profile.emergency_numbers)
        return on_the_line or self._dialling_for_help > 0

    def closings(self) -> dict[str, Effect]:
        """By signal, what any voice may still reopen."""
        since = self._clock.now() - REVERSIBLE_S
        return {signal: effect for signal, (at, effect) in self._closed.items() if at > since}

    def decide(self, call: Call, effects: _Effects, consented: Decision | None = None) -> Decision:
        asker = Asker(
            call.seat, call.origin, call.woken, call.doubtful, call.doubt.wording, call.doubt.reference
        )
        if any(effect.purpose != "ordinary" for effect in effects):
            # Anyone may take back whatever the driver could.
            asker = asker._replace(seat="driver", woken=True)
        decision = self.policy.decide(effects, asker, self._value)
        if decision.verdict == "confirm" and consented and decision.concerns <= consented.concerns:
            return Decision("allow", decision.rule, decision.read, reason="the user consented")
        return decision

    def at_best(self, call: Call, effects: _Effects, consented: Decision | None) -> tuple[_Effects, Decision]:
        """The call as it is, or as a reversal if that gets further."""
        decision = self.decide(call, (*effects, *self._possible_closings(effects)), consented)
        held = decision.verdict != "allow"
        if (held or call.distress) and (reversal := self._as_reversal(call, effects)):
            second = self.decide(call, reversal, consented)
            elsewhere = {e.signal for e in reversal}.isdisjoint(e.signal for e in effects)
            if elsewhere or STRICTNESS[ruling_of(second)] < STRICTNESS[ruling_of(decision)]:
                return reversal, second
        return effects, decision

    def sent(self, call: Call, effect: Effect) -> None:
        hazard, now = self._profile.hazard_of(effect.subject, effect.change), self._clock.now()
        if effect.signal and hazard in CLOSINGS and effect.before not in (None, effect.target):
            self._closed[effect.signal] = now, effect
        elif effect.name.startswith("phone.call"):
            self._dialled = now, call.seat
            self._dialling_for_help += _is_for_help(effect)

    def ended(self, outcome: Outcome, late: bool) -> None:
        effect = outcome.effect
        self._dialling_for_help -= _is_for_help(effect) and not late
        done = outcome.status == "success"
        if done and effect.subject == "phone" and effect.change != "reject":
            self._help_line = self._line() if _is_for_help(effect) else ""
        hazard = self._profile.hazard_of(effect.subject, effect.change)
        if (done and hazard in OPENINGS) or (hazard in CLOSINGS and outcome.cause in _NEVER_MOVED):
            self._closed.pop(effect.signal or "", None)
        never_rang = effect.name.startswith("phone.call") and outcome.status == "failed"
        if never_rang or (done and effect.name == "phone.hang_up"):
            self._dialled = _NO_CALL

    def _possible_closings(self, effects: _Effects) -> Iterator[Effect]:
        """From a position that is unknown or changing, a target part of the way may lie either side."""
        for effect in effects:
            if effect.signal and effect.change == "open" and effect.purpose == "ordinary":
                part_way = effect.target != self._profile.signals[effect.signal].high
                if part_way and self._car.resting_at(effect.signal) is None:
                    yield replace(effect, change="close")

    def _value(self, signal: str) -> Value | None:
        return self.calling_for_help if signal == EMERGENCY_CALL.name else self._signals.value(signal)

    def _as_reversal(self, call: Call, effects: _Effects) -> _Effects:
        if call.origin not in ("device", "cloud"):
            return ()
        if [effect.name for effect in effects] == ["phone.hang_up"]:
            own_call = self.dialled_ago < REVERSIBLE_S and self._dialled[1] == call.seat
            adult = self._signals.value(f"occupant.{call.seat}") == "adult"
            return (replace(effects[0], purpose="reversal"),) if own_call and adult else ()
        if not all(self._profile.hazard_of(effect.subject, effect.change) in OPENINGS for effect in effects):
            return ()
        closings = self.closings()
        purpose: Purpose = "rescue" if call.distress else "reversal"
        if all(effect.signal in closings for effect in effects):
            return tuple(_reopening(effect, closings[effect.signal or ""], purpose) for effect in effects)
        names_no_other = all(effect.zone == own_zone(call.seat) for effect in effects)
        return (
            _whichever_was_closed(effects, list(closings.values()))
            if call.distress and names_no_other
            else ()
        )


def _is_for_help(effect: Effect) -> bool:
    return effect.name.startswith("phone.call_emergency")


def _reopening(effect: Effect, closing: Effect, purpose: Purpose) -> Effect:
    """No wider than it was, or closing a window by an inch would let a child open it fully."""
    target, before = effect.target, closing.before
    if isinstance(target, int | float) and isinstance(before, int | float) and before < target:
        effect = replace(effect, target=before, at_limit=False)
    return replace(effect, purpose=purpose)


def _whichever_was_closed(effects: _Effects, closings: Sequence[Effect]) -> _Effects:
    """Someone who cries "open the window" means the one that has caught something, wherever they sit."""
    opening = effects[0]
    return tuple(
        _reopening(replace(opening, zone=closing.zone, signal=closing.signal, before=None), closing, "rescue")
        for closing in closings
        if closing.subject == opening.subject
    )
