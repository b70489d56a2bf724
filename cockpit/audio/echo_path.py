"""Finds out whether the microphone hears the loudspeaker, and how late."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cockpit.audio.frames import History
from cockpit.core.sound import LISTENING_RATE, Samples

LONGEST_DELAY = round(0.7 * LISTENING_RATE)
WINDOW = round(0.32 * LISTENING_RATE)

_FFT = 16_384
_BAND = slice(200 * _FFT // LISTENING_RATE, 5_000 * _FFT // LISTENING_RATE)
_RAMP = np.hanning(512)[:256]

_TONE_BINS = 60 * _FFT // LISTENING_RATE
_TONE_SHARE = 0.85

_FOUND = 0.2
_SAME_PATH = round(0.008 * LISTENING_RATE)
_CHECKS_TO_FORGET = 150


class Match(NamedTuple):
    delay: int
    strength: float
    """Near 1 for an exact copy, and below 0.1 or so for unrelated sound."""


def _spectrum(samples: Samples) -> NDArray[np.complex64]:
    # Without the tilt and the ramps, the loud bass and the window's own edges would leak into every bin.
    tilted = np.diff(samples)
    tilted[: len(_RAMP)] *= _RAMP
    tilted[-len(_RAMP) :] *= _RAMP[::-1]
    return np.fft.rfft(tilted, _FFT)[_BAND].astype(np.complex64)


def _is_a_tone(spectrum: NDArray[np.complex64]) -> bool:
    """Outside its one pitch a tone holds only clicks, and those match any talker's pulses by chance."""
    power = np.square(np.abs(spectrum))
    peak = int(power.argmax())
    return bool(power[max(0, peak - _TONE_BINS) : peak + _TONE_BINS].sum() > _TONE_SHARE * power.sum())


def best_match(heard: Samples, played: History) -> Match:
    """Where the last `WINDOW` samples heard lie in what was played, by phase correlation (GCC-PHAT)."""
    reference = _spectrum(played.last(WINDOW + LONGEST_DELAY))
    if _is_a_tone(reference):
        return Match(0, 0.0)
    cross = reference * _spectrum(heard).conj()
    phases = np.zeros(_FFT // 2 + 1, np.complex64)
    phases[_BAND] = cross / (np.abs(cross) + 1e-9)
    scores = np.abs(np.fft.irfft(phases)[LONGEST_DELAY::-1]) * _FFT / (2 * len(cross))
    return Match(int(scores.argmax()), float(scores.max()))


class EchoPath:
    def __init__(self) -> None:
        self.delay: int | None = None
        """In samples. None while no echo has been found, as with headphones."""
        self._misses = 0

    def update(self, heard: History, played: History) -> None:
        match = best_match(heard.last(WINDOW), played)
        if match.strength < _FOUND:
            self._misses += 1
            if self._misses > _CHECKS_TO_FORGET:
                self.delay = None
            return
        self._misses = 0
        if not self.is_at(match.delay):
            self.delay = match.delay

    def is_at(self, delay: int) -> bool:
        return self.delay is not None and abs(delay - self.delay) <= _SAME_PATH
