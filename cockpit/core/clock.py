"""Time, real or virtual. Everything that waits does so through a Clock."""

import heapq
import itertools
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Timepiece(Protocol):
    def now(self) -> float:
        """Seconds from an arbitrary start. Never goes back."""


class Clock(Timepiece, Protocol):
    """Its time also counts while the machine is suspended."""

    def resumes(self) -> int:
        """How often the machine has woken from suspend."""

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer: ...


class _VirtualTimer:
    __slots__ = ("callback",)

    def __init__(self, callback: Callable[[], None]) -> None:
        self.callback: Callable[[], None] | None = callback

    def cancel(self) -> None:
        self.callback = None


class VirtualClock:
    """Moves only when told to, so an hour's drive replays in a moment and always the same way."""

    def __init__(self) -> None:
        self._running = 0.0
        self._asleep = 0.0
        self._resumes = 0
        self._order = itertools.count()
        self._timers: list[tuple[float, int, _VirtualTimer]] = []

    def now(self) -> float:
        return self._running + self._asleep

    def resumes(self) -> int:
        return self._resumes

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer:
        timer = _VirtualTimer(callback)
        heapq.heappush(self._timers, (self._running + max(delay, 0.0), next(self._order), timer))
        return timer

    def advance(self, seconds: float) -> None:
        end = self._running + seconds
        while self._timers and self._timers[0][0] <= end:
            self._running, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                timer.callback()
        self._running = end

    def suspend(self, seconds: float) -> None:
        """As on Linux: ages grow, and timers stand still."""
        self._asleep += seconds
        self._resumes += 1
