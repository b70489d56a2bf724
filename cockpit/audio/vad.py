"""Tells speech from other sound, with the Silero model."""

from pathlib import Path

import numpy as np

from cockpit.audio.frames import silence
from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, Samples
from cockpit.models.runtime import open_session

CHUNK = 512
"""Samples that the model judges at a time: 32 ms."""

_CONTEXT = 64

# The model is much less sure of quiet speech, so it is given the sound at a steady level.
_TARGET_PEAK = 0.8
_MOST_GAIN = 50
_PEAK_DECAY = 0.98


class Vad:
    def __init__(self, model: Path) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = silence(_CONTEXT + CHUNK)
        self._peak = 0.0
        try:
            self._session = open_session(model, threads=1, small=True)
            self.probability(silence(CHUNK))
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise CockpitError(f"{model}: can't be used as the Silero model: {error}") from error

    def forget_talker(self) -> None:
        """For seconds after speech, the model takes gusts and the remains of an echo for more of it."""
        self._state = np.zeros_like(self._state)

    def probability(self, chunk: Samples) -> float:
        self._window = np.concatenate([self._window[-_CONTEXT:], chunk])
        self._peak = max(float(np.abs(chunk).max()), self._peak * _PEAK_DECAY, _TARGET_PEAK / _MOST_GAIN)
        levelled = self._window * (_TARGET_PEAK / self._peak)
        inputs = {"input": levelled[None], "state": self._state, "sr": np.array(LISTENING_RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability.item())
