"""Tells speech from other sound, with the Silero model."""

from pathlib import Path

import numpy as np
import onnxruntime

from cockpit.audio.frames import silence
from cockpit.core.errors import CockpitError
from cockpit.core.sound import LISTENING_RATE, Samples

CHUNK = 512
"""Samples that the model judges at a time: 32 ms."""

_CONTEXT = 64


class VoiceActivity:
    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = silence(_CONTEXT + CHUNK)
        try:
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self.probability(silence(CHUNK))
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise CockpitError(f"{model}: can't be used as the Silero model: {error}") from error

    def probability(self, chunk: Samples) -> float:
        self._window = np.concatenate([self._window[-_CONTEXT:], chunk])
        inputs = {"input": self._window[None], "state": self._state, "sr": np.array(LISTENING_RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability.item())
