"""Actions that last. The policy's conditions must hold for as long as a part travels, or a video plays."""

from collections.abc import Iterator
from dataclasses import replace

from cockpit.core.calls import REVOKED_RULE, Call, Decision, Effect
from cockpit.core.signals import Profile
from cockpit.gate.judgement import Judge
from cockpit.gate.writes import Writes
from cockpit.vehicle.signals import Signals


class Lasting:
    def __init__(self, profile: Profile, signals: Signals, writes: Writes, judge: Judge) -> None:
        self._profile, self._signals, self._writes, self._judge = profile, signals, writes, judge
        self._under_way: dict[str, tuple[Call, Effect]] = {}

    def sent(self, call: Call, effect: Effect) -> None:
        if effect.signal:
            self._under_way.pop(effect.signal, None)
            if (
                self._travels(effect)
                or self._profile.hazard_of(effect.subject, effect.change) == "distraction.on"
            ):
                self._under_way[effect.signal] = call, effect

    def revoked(self) -> Iterator[tuple[Call, Effect, Decision]]:
        """For each action that the policy would now block: its call, and the effect that ends it."""
        for signal, (call, effect) in list(self._under_way.items()) if self._signals.reachable else ():
            device = self._profile.signals[signal]
            at_rest = False if device.kind == "switch" else device.low
            if not self._writes.is_unsettled(signal) and (
                self._travels(effect) or self._signals.value(signal) == at_rest
            ):
                del self._under_way[signal]
            elif (now := self._judge.decide(call, (effect,))).verdict == "block":
                del self._under_way[signal]
                end = Effect(effect.subject, "halt", effect.zone, signal, verb="halt")
                if not self._travels(effect):
                    end = replace(end, change="off", verb="off", before=effect.target, target=at_rest)
                reason = f"{now.rule} no longer allows {effect.name}"
                yield call, end, Decision("allow", REVOKED_RULE, now.read, essential=True, reason=reason)

    def _travels(self, effect: Effect) -> bool:
        return effect.change != "halt" and self._profile.devices[effect.subject].travels
