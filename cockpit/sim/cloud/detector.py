"""Server-side turn detection by loudness alone."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

_FRAME_MS = 10
_LOUD = 0.02 * 32768
_START_MS = 50


class Detector:
    def __init__(self, rate: int, silence_ms: int) -> None:
        self._frame_bytes = 2 * rate * _FRAME_MS // 1000
        self._silence_ms = silence_ms
        self.reset()

    def reset(self) -> None:
        self._rest = b""
        self._speaking = False
        self._contrary_ms = 0

    def feed(self, pcm: bytes) -> Iterator[tuple[Literal["started", "stopped"], int]]:
        """Each change, with the number of bytes of `pcm` that come after it."""
        data, size = self._rest + pcm, self._frame_bytes
        self._rest = data[len(data) - len(data) % size :]
        for end in range(size, len(data) + 1, size):
            loud = bool(np.frombuffer(data[end - size : end], "<i2").std() > _LOUD)
            self._contrary_ms = self._contrary_ms + _FRAME_MS if loud != self._speaking else 0
            if self._contrary_ms >= (self._silence_ms if self._speaking else _START_MS):
                self._speaking, self._contrary_ms = loud, 0
                yield "started" if loud else "stopped", len(data) - end
