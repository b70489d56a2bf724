"""The sound that acknowledges the wake word.

People talk straight through it, and an echo canceller would mute their first syllable along with it.
So it is one pure note, which a narrow filter removes before the cancellers see it.
"""

import math

import numpy as np

from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples

_PITCH_HZ = 1760
_LENGTH_S = 0.14
_LEVEL = 0.1
_NOTCH_WIDTH_HZ = 240


def cue_sound() -> Samples:
    count = round(_LENGTH_S * SPEAKING_RATE)
    note = np.sin(2 * np.pi * _PITCH_HZ * np.arange(count) / SPEAKING_RATE)
    return (_LEVEL * np.hanning(count) * note).astype(np.float32)


class CueFilter:
    """Two second-order notches in a row, at the cue's pitch."""

    def __init__(self) -> None:
        self._states = [(0.0, 0.0), (0.0, 0.0)]

    def apply(self, frame: Samples) -> Samples:
        radius = 1 - math.pi * _NOTCH_WIDTH_HZ / LISTENING_RATE
        turn = 2 * math.cos(2 * math.pi * _PITCH_HZ / LISTENING_RATE)
        values = frame.tolist()
        for stage, (last, before) in enumerate(self._states):
            for index, value in enumerate(values):
                new = value + radius * turn * last - radius * radius * before
                values[index] = radius * (new - turn * last + before)
                last, before = new, last
            self._states[stage] = last, before
        return np.array(values, np.float32)
