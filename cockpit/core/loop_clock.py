"""The real clock, on the asyncio loop."""

import asyncio
import time
from collections.abc import Callable

from cockpit.core.clock import Timer

_SHORTEST_SUSPEND_S = 0.05
_WITH_SUSPEND = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)


class LoopClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._slept = self._time_asleep()
        self._resumes = 0

    def now(self) -> float:
        return time.clock_gettime(_WITH_SUSPEND)

    def resumes(self) -> int:
        slept = self._time_asleep()
        self._resumes += slept - self._slept > _SHORTEST_SUSPEND_S
        self._slept = max(slept, self._slept)
        return self._resumes

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer:
        return self._loop.call_later(delay, callback)

    def _time_asleep(self) -> float:
        # In this order, being pre-empted between the two readings can't look like a suspend.
        return self.now() - time.clock_gettime(time.CLOCK_MONOTONIC)
