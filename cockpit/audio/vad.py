"""Tells speech from other sound, with Silero. WebRTC's cheaper detector can only rule speech out."""

from pathlib import Path

import numpy as np
import webrtcvad

from cockpit.audio.frames import silence
from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, Samples, to_pcm
from cockpit.models.runtime import open_session

CHUNK = 512
"""Samples that the model judges at a time: 32 ms."""

_CONTEXT = 64

# The model is much less sure of quiet speech, so it is given the sound at a steady level.
_TARGET_PEAK = 0.8
_MOST_GAIN = 50
_PEAK_DECAY = 0.98

_FIRST_STAGE_FRAME = 480
_FIRST_STAGE_MOST_GAIN = 10
"""It takes any loud sound for speech, road noise included."""
_STILL_SPEECH = 0.2
_CHUNKS_OF_DOUBT = 12
"""Silero goes on for so long after the first stage's last yes, through a soft syllable or a pause."""


class Vad:
    def __init__(self, model: Path) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = silence(_CONTEXT + CHUNK)
        self._peak = 0.0
        self._first_stage = webrtcvad.Vad(1)
        self._doubt_left = _CHUNKS_OF_DOUBT
        try:
            self._session = open_session(model, threads=1, small=True)
            self.probability(silence(CHUNK))
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise CockpitError(f"{model}: can't be used as the Silero model: {error}") from error

    def forget_talker(self) -> None:
        """For seconds after speech, the model takes gusts and the remains of an echo for more of it."""
        self._state = np.zeros_like(self._state)

    def probability(self, chunk: Samples) -> float:
        before, self._window = self._window, np.concatenate([self._window[-_CONTEXT:], chunk])
        self._peak = max(float(np.abs(chunk).max()), self._peak * _PEAK_DECAY, _TARGET_PEAK / _MOST_GAIN)
        gain, slept = _TARGET_PEAK / self._peak, not self._doubt_left
        frame = to_pcm(chunk[-_FIRST_STAGE_FRAME:] * min(gain, _FIRST_STAGE_MOST_GAIN))
        if self._first_stage.is_speech(frame.tobytes(), LISTENING_RATE):
            self._doubt_left = _CHUNKS_OF_DOUBT
        elif slept:
            return 0.0
        if slept:
            # It knows the start of speech by what came just before.
            self._judge(before * gain)
        probability = self._judge(self._window * gain)
        self._doubt_left = _CHUNKS_OF_DOUBT if probability > _STILL_SPEECH else self._doubt_left - 1
        return probability

    def _judge(self, levelled: Samples) -> float:
        inputs = {"input": levelled[None], "state": self._state, "sr": np.array(LISTENING_RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability.item())
