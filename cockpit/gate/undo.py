"""What recent requests changed, and the effects that would put it back."""

from collections import deque
from dataclasses import replace

from cockpit.core.calls import Effect, Outcome
from cockpit.core.clock import Clock
from cockpit.core.signals import Profile, Value
from cockpit.gate.effects import Whereabouts, change_of
from cockpit.gate.tools import InvalidCall
from cockpit.vehicle.signals import Signals

DEPTH = 10
KEPT_S = 600.0


class NothingToUndo(InvalidCall):
    rule = "nothing-to-undo"


class CannotUndo(InvalidCall):
    rule = "cannot-undo"


class History:
    def __init__(self, profile: Profile, signals: Signals, clock: Clock) -> None:
        self._profile = profile
        self._signals = signals
        self._clock = clock
        self._last_sent_at = clock.now()
        self._driver: Value | None = None
        signals.listen(self._forget_if_over)
        self._turns: deque[tuple[int, dict[str, Effect]]] = deque(maxlen=DEPTH)

    def sent(self, turn: int, effect: Effect) -> None:
        if effect.verb in ("undo", "halt"):
            return
        self._forget_if_over()
        self._last_sent_at = self._clock.now()
        # A turn that acted but left nothing to put back still counts, so "undo" doesn't reach past it.
        changes = self._changes(turn)
        if changes is None:
            changes = {}
            self._turns.append((turn, changes))
        if effect.signal and effect.before is not None and effect.target is not None:
            changes[effect.signal] = replace(effect, before=changes.get(effect.signal, effect).before)

    def ended(self, turn: int, outcome: Outcome) -> None:
        signal, verb = outcome.effect.signal or "", outcome.effect.verb
        changes = self._turns[-1][1] if self._turns and verb in ("undo", "halt") else self._changes(turn)
        if not changes or signal not in changes:
            return
        if verb == "halt":
            if outcome.status == "success":
                changes[signal] = replace(changes[signal], target=outcome.value)
        elif verb == "undo":
            if outcome.status == "success" or outcome.cause == "changed_by_hand":
                del changes[signal]
                if not changes:
                    self._turns.pop()
        elif outcome.status == "failed" and outcome.cause not in ("stopped", "superseded"):
            del changes[signal]

    @property
    def last_turn(self) -> int | None:
        return self._turns[-1][0] if self._turns and self._turns[-1][1] else None

    def effects(self, car: Whereabouts) -> tuple[Effect, ...]:
        self._forget_if_over()
        if not self._turns:
            raise NothingToUndo("nothing has been changed that could be undone")
        effects = []
        for signal, done in self._turns[-1][1].items():
            device = self._profile.signals[signal]
            change = change_of(device, done.before, car.resting_at(signal))
            back = replace(done, change=change, before=done.target, target=done.before, only_from=done.target)
            loud = device.gets_loud(done.target, done.before)
            effects.append(replace(back, verb="undo", at_limit=False, loud=loud, purpose="ordinary"))
        if not effects:
            raise CannotUndo("the last request changed no signal from a known value, so it cannot be undone")
        return tuple(effects)

    def clear(self) -> None:
        self._turns.clear()

    def _forget_if_over(self) -> None:
        """After a long pause, a new start or a new driver, nobody remembers what "undo" would do."""
        driver = self._signals.value("driver_id") or self._driver
        switched_off = self._signals.value("power_state") == "off"
        if switched_off or driver != self._driver or self._clock.now() - self._last_sent_at > KEPT_S:
            self._turns.clear()
        self._driver = driver

    def _changes(self, turn: int) -> dict[str, Effect] | None:
        return next((changes for number, changes in self._turns if number == turn), None)
