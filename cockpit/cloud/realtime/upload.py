"""The user's speech on its way up: resampled, and sent in pieces that are worth their headers."""

import base64

import numpy as np
import soxr

from cockpit.cloud.realtime.outbox import Outbox
from cockpit.core.sound import LISTENING_RATE, Samples, to_pcm

SHORTEST_COMMIT = LISTENING_RATE // 10
_SHORTEST_PIECE_S, _LONGEST_PIECE_S = 0.04, 1
_NEW_UTTERANCE_S = 1.0


class Upload:
    def __init__(self, rate: int, outbox: Outbox) -> None:
        self._rate = rate
        self._outbox = outbox
        self._resampler = None if rate == LISTENING_RATE else soxr.ResampleStream(LISTENING_RATE, rate, 1)
        self._waiting = b""
        self.samples = 0
        self.sent = False
        self.torn = False
        """Part of this utterance never reached the service. "Don't open it" may have lost its "don't"."""
        self.quiet_s = 0.0

    def append(self, samples: Samples) -> None:
        if self.quiet_s >= _NEW_UTTERANCE_S:
            self.torn = False
        self.quiet_s = 0.0
        self.torn |= not self._outbox.connected
        if self.torn:
            return
        samples = np.nan_to_num(np.asarray(samples, np.float32).ravel()).clip(-1, 1)
        self.samples += len(samples)
        self._add(samples, last=False)

    def finish(self) -> None:
        self._add(np.zeros(0, np.float32), last=True)
        self.reset()

    def tear(self) -> None:
        torn = self.torn or self.samples > 0
        self.reset()
        self.torn = torn

    def reset(self) -> None:
        if self._resampler:
            self._resampler.clear()
        self._waiting, self.samples, self.sent, self.torn = b"", 0, False, False

    def _add(self, samples: Samples, *, last: bool) -> None:
        if self._resampler:
            samples = self._resampler.resample_chunk(samples, last=last)
        self._waiting += to_pcm(samples).tobytes()
        if last or len(self._waiting) >= 2 * self._rate * _SHORTEST_PIECE_S:
            size = 2 * self._rate * _LONGEST_PIECE_S
            for start in range(0, len(self._waiting), size):
                audio = base64.b64encode(self._waiting[start : start + size]).decode()
                self._outbox.send({"type": "input_audio_buffer.append", "audio": audio})
                self.sent = True
            self._waiting = b""
