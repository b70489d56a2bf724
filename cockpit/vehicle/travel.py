"""Tells from its values alone whether a window or a door is moving, or backing away from something."""

import math

from cockpit.core.signals import Device, Value
from cockpit.vehicle.link import Motion

STILL_AFTER_S = 0.35
_EXPECTED_FOR_S = 15.0
_HALT_UNSEEN_S = 1.5


class Travel:
    def __init__(self, device: Device) -> None:
        self._ends = device.low, device.high
        self._position: float | None = None
        self._changed_at = self._aimed_at = -math.inf
        self._target: float | None = None
        self._closing = False
        self._motion: Motion = "still"

    def aim(self, target: Value | None, now: float) -> None:
        self._target = target if isinstance(target, int | float) else None
        self._aimed_at, self._closing = now, False

    def see(self, value: Value | None, now: float, said_to_move: bool) -> None:
        before, self._position = self._position, value if isinstance(value, int | float) else None
        if before is None or self._position is None or before == self._position:
            return
        ours = self._target is not None and now - self._aimed_at < _EXPECTED_FOR_S
        # One change by itself may be a jump, as when a sensor comes back.
        if ours or now - self._changed_at < STILL_AFTER_S:
            backs_off = (self._closing or self._motion == "reversing") and self._position > before
            self._motion = "reversing" if backs_off else "moving"
        self._closing = ours and self._target is not None and self._target <= self._position < before
        self._changed_at = now

    def motion(self, proved_at: float) -> Motion:
        """Short of an end, being at the target isn't rest: it may be passing through."""
        arrived = self._position == self._target and self._position in self._ends
        if self._motion != "still" and (arrived or proved_at - self._changed_at > STILL_AFTER_S):
            self._motion, self._closing = "still", False
            # A rest from before our write says nothing about that write.
            self._target = self._target if self._aimed_at > self._changed_at else None
        return self._motion


class Swing:
    """A power door that reports no position: only open or shut, and perhaps that it is on its way."""

    def __init__(self, device: Device, tells_motion: bool) -> None:
        self._travel_s, self._tells_motion = device.travel_s, tells_motion
        self._open: Value | None = None
        self._target: Value | None = None
        self._said_to_move = False
        self._until = -math.inf

    def aim(self, target: Value | None, now: float) -> None:
        # An open door says so from its first inch. A shut one is shut, and a halt shows nowhere.
        awaited_s = _HALT_UNSEEN_S if target is None else self._travel_s * (1 if target else 1.5)
        self._target, self._until = target, now + awaited_s

    def see(self, value: Value | None, now: float, said_to_move: bool) -> None:
        self._open, self._said_to_move = value, said_to_move

    def motion(self, proved_at: float) -> Motion:
        if self._tells_motion:
            return "moving" if self._said_to_move else "still"
        if self._open is False and self._target is not True:
            self._until = -math.inf
        return "presumed" if proved_at < self._until else "still"


def travel_of(device: Device, tells_motion: bool) -> Travel | Swing:
    return Travel(device) if device.kind == "position" else Swing(device, tells_motion)
