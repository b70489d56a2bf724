"""Puts the speech that may be the model's on the line, which holds it until it may leave the car."""

from collections import deque

from cockpit.core.sound import Samples
from cockpit.turns.events import Emit, Upload

_LEAD_IN_PIECES = 3
"""The wake word is noticed a little late, and the command may already have begun."""


class Uplink:
    """The service has one buffer, so an utterance waits here until the one before it has an owner."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_PIECES)
        self._waiting: dict[int, list[Samples]] = {}
        self._refused = self._streamed = 0

    def hear(self, utterance: int, samples: Samples, addressed: bool, allowed: bool, streams: bool) -> None:
        self._streamed = utterance if streams else 0
        if not addressed and utterance not in self._waiting:
            self._lead_in.append(samples)
        elif not allowed or utterance == self._refused:
            # Half an utterance is no use to the model, so the rest isn't sent either.
            self._refused = utterance
            self.release(utterance, used=False)
        else:
            self._waiting.setdefault(utterance, list(self._lead_in)).append(samples)
            self._send()

    def next_utterance(self) -> None:
        self._lead_in.clear()

    def holds(self, utterance: int) -> bool:
        return utterance in self._waiting

    def has_sent(self, utterance: int) -> bool:
        return utterance == next(iter(self._waiting), None)

    def release(self, utterance: int, used: bool) -> None:
        if self.has_sent(utterance) and not used:
            self._emit(Upload(None))
        self._waiting.pop(utterance, None)
        self._send()

    def _send(self) -> None:
        utterance, pieces = next(iter(self._waiting.items()), (0, []))
        for samples in pieces:
            self._emit(Upload(samples, at_once=utterance == self._streamed))
        pieces.clear()
