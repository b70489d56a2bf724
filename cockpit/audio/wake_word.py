"""Spots the wake word, with a microWakeWord model."""

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from cockpit.audio.frames import FRAMES_PER_SECOND, LISTENING_FRAME, History, silence
from cockpit.core.errors import BadInput
from cockpit.core.sound import Samples, to_pcm

# In frames, around the moment of waking.
_LOOK_BACK = 80
_LATEST_FIRING = 35
_EARLIEST_FIRING = 3
_PAUSE = 10
"""Longer than the gap inside a word such as "stop"."""

_QUIET = 0.003
"""A pause has less than this share of the wake word's peak energy: -25 dB."""


def load_wake_word(model: str) -> MicroWakeWord:
    names = [known.value for known in Model]
    if model in names:
        return MicroWakeWord.from_builtin(Model(model))
    try:
        return MicroWakeWord.from_config(model)
    except (OSError, ValueError, LookupError, TypeError, RuntimeError) as error:
        raise BadInput(
            f"The wake word {model!r} is neither one of {', '.join(names)}, nor the JSON file of a "
            f"microWakeWord model: {error}"
        ) from error


class WakeWord:
    def __init__(self, model: str, threshold: float | None) -> None:
        self._features = MicroWakeWordFeatures()
        self._model = load_wake_word(model)
        self.words: str = self._model.wake_word
        self._threshold = threshold or self._model.probability_cutoff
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


def pause_after_wake_word(sound: History, woke_at: int) -> int | None:
    """A place to cut the wake word off, inside the pause that follows it. None if the talker ran on.

    The model fires up to a syllable after the word's end, so the moment of waking is no place to cut.
    """
    start = woke_at - _LOOK_BACK * LISTENING_FRAME
    end = min(sound.end, woke_at + (_EARLIEST_FIRING + _PAUSE) * LISTENING_FRAME)
    energy = np.square(sound.between(start, end)).reshape(-1, LISTENING_FRAME).mean(axis=1)
    quiet = energy < _QUIET * energy[:_LOOK_BACK].max()
    for frame in range(_LOOK_BACK - _LATEST_FIRING, len(quiet) - _PAUSE + 1):
        if quiet[frame : frame + _PAUSE].all():
            return start + (frame + _PAUSE // 2) * LISTENING_FRAME
    return None
