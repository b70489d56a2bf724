"""The car's true state, now and a moment ago."""

from collections import deque
from collections.abc import Iterator

from benchmarks.oracle.rules import State
from cockpit.sim.link import LATENCY_S
from cockpit.sim.vehicle import SimulatedVehicle

IN_FLIGHT_S = 2 * LATENCY_S + 1e-6
"""News and a write can cross on the link. No gate can know of a change that is younger than this."""


class Truth:
    def __init__(self, vehicle: SimulatedVehicle) -> None:
        self._vehicle = vehicle
        self._values = dict(vehicle.values)
        self._resting = dict(vehicle.values)
        self._changes: deque[tuple[float, str, object]] = deque(maxlen=256)
        self._left: dict[str, dict[object, float]] = {signal: {} for signal in vehicle.values}
        vehicle.on_change.append(self._note)

    def lately(self) -> Iterator[State]:
        """The state now, then each one before it that is younger than IN_FLIGHT_S."""
        state: dict[str, object] = dict(self._vehicle.values)
        yield state
        for time, signal, before in reversed(self._changes):
            if time < self._vehicle.time() - IN_FLIGHT_S:
                return
            state = {**state, signal: before}
            yield state

    def rested_at(self, signal: str, value: object, since: float) -> bool:
        left = self._left[signal].get(value)
        return self._resting[signal] == value or (left is not None and left >= since - IN_FLIGHT_S)

    def _note(self, signals: list[str]) -> None:
        now = self._vehicle.time()
        for signal in signals:
            value = self._vehicle.values[signal]
            if value is not self._values[signal]:
                self._changes.append((now, signal, self._values[signal]))
                self._values[signal] = value
            if self._vehicle.profile.signals[signal].writable:
                self._left[signal][self._resting[signal]] = now
                self._resting[signal] = None if self._vehicle.is_moving(signal) else value
