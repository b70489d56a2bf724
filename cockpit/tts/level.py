"""Gives every engine's sound the same edges and loudness."""

import numpy as np

from cockpit.core.sound import SPEAKING_RATE, Samples

_SILENCE = 0.01
"""Of the peak: 40 dB down."""
_MARGIN = SPEAKING_RATE * 30 // 1000
"""Samples kept on each side, so that a soft first or last consonant survives."""
_RMS = 0.1
_PEAK = 0.9


def audible(sound: Samples) -> tuple[int, int]:
    heard = np.flatnonzero(np.abs(sound) > np.abs(sound).max(initial=0) * _SILENCE)
    return (max(0, int(heard[0]) - _MARGIN), int(heard[-1]) + _MARGIN) if len(heard) else (0, 0)


def levelled(sound: Samples) -> Samples:
    if not len(sound):
        return sound
    gain = min(_RMS / float(np.sqrt(np.mean(sound**2))), _PEAK / float(np.abs(sound).max()))
    return (sound * gain).astype(np.float32)
