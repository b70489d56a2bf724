"""Runs a coroutine on a Clock, so that the same task works in real time and in replay's."""

import types
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

from cockpit.core.clock import Clock

T = TypeVar("T")
Finished = Callable[[Any, BaseException | None], None]
Offload = Callable[[Callable[[], Any], Finished], None]
"""Has blocking work done, one piece at a time, and calls back on the clock's thread."""


def at_once(work: Callable[[], Any], finished: Finished) -> None:
    try:
        result = work()
    except Exception as error:
        return finished(None, error)
    return finished(result, None)


@types.coroutine
def blocking(work: Callable[[], T]) -> Generator[object, Any, T]:
    result: T = yield work
    return result


@types.coroutine
def pause(seconds: float) -> Generator[object, Any, None]:
    yield seconds


class Stepper:
    def __init__(
        self, steps: Coroutine[Any, Any, Any], clock: Clock, offload: Offload, finished: Finished
    ) -> None:
        self._steps, self._clock, self._offload, self._finished = steps, clock, offload, finished
        self._cancelled = False

    def cancel(self) -> None:
        """Work that hasn't begun is never done."""
        self._cancelled = True
        self._steps.close()

    def step(self, value: Any = None, error: BaseException | None = None) -> None:
        if self._cancelled:
            return
        try:
            wanted = self._steps.throw(error) if error else self._steps.send(value)
        except StopIteration as end:
            self._finished(end.value, None)
        except Exception as failure:
            self._finished(None, failure)
        else:
            if callable(wanted):
                self._offload(lambda: None if self._cancelled else wanted(), self.step)
            else:
                self._clock.call_later(wanted, self.step)
