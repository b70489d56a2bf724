"""Spots "Hey Jarvis"."""

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from cockpit.audio.frames import FRAMES_PER_SECOND, LISTENING_FRAME, silence, to_pcm
from cockpit.core.sound import Samples


class WakeWord:
    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self._features = MicroWakeWordFeatures()
        self._model = MicroWakeWord.from_builtin(Model.HEY_JARVIS)
        self._frames_since_match = FRAMES_PER_SECOND
        # The model's memory starts out as something other than silence.
        self._probability(silence(LISTENING_FRAME * FRAMES_PER_SECOND * 2))

    def heard_in(self, frame: Samples) -> bool:
        """True once for each time it is said, though the model goes on matching for a while."""
        self._frames_since_match += 1
        if self._probability(frame) <= self._threshold:
            return False
        fresh = self._frames_since_match > FRAMES_PER_SECOND // 2
        self._frames_since_match = 0
        return fresh

    def _probability(self, samples: Samples) -> float:
        rows = self._features.process_streaming(to_pcm(samples).tobytes())
        return max((self._model.process_streaming_prob(row) or 0 for row in rows), default=0)
