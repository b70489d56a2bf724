"""Raises the alarm for a child in a locked car, again and again, until someone has acknowledged it.

No model or voice can start or stop this. It doesn't pass the gate, so no rule or full disk can hold it back.
"""

import logging
import secrets
from collections.abc import Callable, Sequence

from cockpit.core.clock import Clock, Timer
from cockpit.core.signals import SignalView, Zone

log = logging.getLogger(__name__)

FIRST_AFTER_S = 10.0
AGAIN_AFTER_S = 15.0

RaiseAlert = Callable[[str, Sequence[Zone], int, Callable[[], None]], None]
"""Takes the alert's id, the seats, how often it was raised before, and what to call once acknowledged."""


class ChildPresence:
    def __init__(
        self, signals: SignalView, clock: Clock, raise_alert: RaiseAlert, seats: Sequence[Zone]
    ) -> None:
        self._signals, self._all_seats = signals, seats
        self._clock = clock
        self._raise = raise_alert
        self._seats: list[Zone] = []
        self._id = ""
        self._timer: Timer | None = None

    def look(self) -> None:
        value = self._signals.value
        aboard = {zone: value(f"occupant.{zone}") for zone in self._all_seats}
        # A sensor that falls silent as the car sleeps is no proof that the child has gone.
        gone = bool(self._seats) and all(aboard[zone] == "empty" for zone in self._seats)
        children = [zone for zone, who in aboard.items() if who == "child"]
        driven = value("power_state") == "on" and value("gear") not in (None, "P")
        if value("doors_locked") is False or "adult" in aboard.values() or driven or (gone and not children):
            self._seats = []
            self._silence(self._id)
        elif children and value("doors_locked") is True:
            if not self._seats:
                self._id = secrets.token_hex(8)
                self._timer = self._clock.call_later(FIRST_AFTER_S, lambda: self._sound(0))
            self._seats = children

    def _sound(self, times: int) -> None:
        alert = self._id
        log.warning("A child seems to be alone in the locked car.")
        self._timer = self._clock.call_later(AGAIN_AFTER_S, lambda: self._sound(times + 1))
        self._raise(alert, self._seats, times, lambda: self._silence(alert))

    def _silence(self, alert: str) -> None:
        if self._timer and alert == self._id:
            self._timer.cancel()
            self._timer = None
