"""The two ways in which sound reaches a running daemon."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np
import soxr

from cockpit.audio import SoundCard
from cockpit.audio.frames import SPEAKING_FRAME, padded, silence
from cockpit.console.client import Console
from cockpit.console.commands import SOUND
from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples, to_pcm

Wait = Callable[[float], None]
"""Lets so many seconds pass, and takes the daemon's events meanwhile."""

_PIECE_S = 0.04
_KEPT_FRAMES = 3_000


class Voice(Protocol):
    def say(self, sound: Samples, wait: Wait) -> float:
        """Returns, with the time at which it began, once all has been heard."""

    def recording(self) -> Samples | None:
        """Since it last began to speak."""

    def close(self) -> None: ...


class _Feeder:
    """Goes on sending silence, as a microphone does."""

    def __init__(self, frame: int) -> None:
        self._frame = frame
        self._frames: deque[Samples] = deque()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._feed, daemon=True)

    def _feed(self) -> None:
        raise NotImplementedError

    def _next(self) -> Samples:
        return self._frames.popleft() if self._frames else silence(self._frame)

    def _play(self, sound: Samples, wait: Wait) -> float:
        began_at, size = time.monotonic(), self._frame
        self._frames.extend(padded(sound[at : at + size], size) for at in range(0, len(sound), size))
        while self._frames and self._thread.is_alive():
            wait(0.01)
        return began_at

    def close(self) -> None:
        self._closed.set()
        self._thread.join(2)


class LentVoice(_Feeder):
    """Through the console, in place of the car's microphone."""

    def __init__(self, console: Console) -> None:
        super().__init__(round(_PIECE_S * LISTENING_RATE))
        self._console = console
        self._thread.start()

    def say(self, sound: Samples, wait: Wait) -> float:
        return self._play(sound, wait)

    def recording(self) -> None:
        return None

    def _feed(self) -> None:
        due = time.monotonic()
        while not self._closed.wait((due := due + _PIECE_S) - time.monotonic()):
            self._console.send_media(SOUND + to_pcm(self._next()).tobytes())


class AcousticVoice(_Feeder):
    """Through a loudspeaker in the cabin, with a microphone beside it."""

    def __init__(self, microphone: str | None, loudspeaker: str | None) -> None:
        super().__init__(SPEAKING_FRAME)
        self._card = SoundCard(microphone, loudspeaker)
        self._heard: deque[Samples] = deque(maxlen=_KEPT_FRAMES)
        self._card.start()
        self._thread.start()

    def say(self, sound: Samples, wait: Wait) -> float:
        self._heard.clear()
        return self._play(soxr.resample(sound, LISTENING_RATE, SPEAKING_RATE), wait)

    def recording(self) -> Samples | None:
        return np.concatenate(frames) if (frames := list(self._heard.copy())) else None

    def _feed(self) -> None:
        while not self._closed.is_set():
            self._heard.append(self._card.exchange(self._next).microphone)
        self._card.close()
