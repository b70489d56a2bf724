"""The one queue of events. What an event sets off is handled after it, in order."""

import contextlib
import logging
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

log = logging.getLogger(__name__)

Listener = Callable[[object], None]


@dataclass(frozen=True)
class Logged:
    """A line for the event log. `at` is on the microphone's clock, and None is now."""

    kind: str
    fields: Mapping[str, object] = field(default_factory=dict)
    at: float | None = None


@dataclass(frozen=True)
class LogLine:
    """An entry as the event log has written it, with `t` and `type`."""

    event: Mapping[str, Any]


class Bus:
    def __init__(self) -> None:
        self._observers: list[Listener] = []
        self._handlers: list[Listener] = []
        self._queue: deque[object] = deque()
        self.last_fault = ""
        """For a replay, which must not pass a step because the agent crashed and did nothing."""

    @contextlib.contextmanager
    def failing_alone(self, what: object) -> Iterator[None]:
        """A receipt that is queued behind a fault must still be spoken, and a call for help still be made."""
        try:
            yield
        except Exception as error:
            self.last_fault = f"{type(error).__name__} in handling a {type(what).__name__}"
            log.exception("A %s could not be handled.", type(what).__name__)

    def observe(self, observer: Listener) -> None:
        """An observer sees each event before it is handled, and changes nothing."""
        self._observers.append(observer)

    def subscribe(self, handler: Listener) -> None:
        self._handlers.append(handler)

    def report(self, fact: object) -> None:
        """For the observers alone, at once."""
        for observer in self._observers:
            with self.failing_alone(fact):
                observer(fact)

    def post(self, event: object) -> None:
        self._queue.append(event)
        if len(self._queue) > 1:
            return
        try:
            while self._queue:
                self.report(self._queue[0])
                for handler in self._handlers:
                    with self.failing_alone(self._queue[0]):
                        handler(self._queue[0])
                self._queue.popleft()
        finally:
            self._queue.clear()
