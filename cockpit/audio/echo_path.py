"""Finds out whether the microphone hears the loudspeaker, and how late."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cockpit.audio.frames import LISTENING_FRAME, History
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
_SAME_PEAK = 2
_CHECKS_TO_MOVE = 3
_FORGET = round(4.5 * LISTENING_RATE)
_FOLLOWING = 0.2
_MOST_DRIFT = 5e-4
_CHECK_EVERY = {False: 3 * LISTENING_FRAME, True: 12 * LISTENING_FRAME}
"""By whether the last check found the echo where it was expected."""


class Match(NamedTuple):
    delay: float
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


def is_a_tone(heard: Samples) -> bool:
    return _is_a_tone(_spectrum(heard))


def best_match(heard: Samples, played: History) -> Match:
    """Where the last `WINDOW` samples heard lie in what was played, by phase correlation (GCC-PHAT)."""
    reference = _spectrum(played.last(WINDOW + LONGEST_DELAY))
    if _is_a_tone(reference):
        return Match(0, 0.0)
    cross = reference * _spectrum(heard).conj()
    phases = np.zeros(_FFT // 2 + 1, np.complex64)
    phases[_BAND] = cross / (np.abs(cross) + 1e-9)
    scores = np.abs(np.fft.irfft(phases)[LONGEST_DELAY::-1]) * _FFT / (2 * len(cross))
    peak = int(scores[1:-1].argmax()) + 1
    before, top, after = scores[peak - 1 : peak + 2]
    return Match(peak + float((after - before) / (2 * (2 * top - before - after) + 1e-9)), float(top))


class EchoPath:
    """The reference moves exactly as its echo does, so what the cancellers have learnt still holds."""

    def __init__(self) -> None:
        self.delay: float | None = None
        """In samples. None while no echo has been found, as with headphones."""
        self._drift = 0.0
        self._unchecked = self._missing_for = self._strayed = 0
        self._steady = False

    def follow(self, heard: History, played: History) -> None:
        """Once a frame, while an echo is possible."""
        if self.delay is not None:
            self.delay += self._drift * LISTENING_FRAME
        self._unchecked += LISTENING_FRAME
        if self._unchecked < _CHECK_EVERY[self._steady]:
            return
        match, elapsed = best_match(heard.last(WINDOW), played), self._unchecked
        self._unchecked, self._steady = 0, False
        self._missing_for = (self._missing_for + elapsed) * (match.strength < _FOUND)
        if self._missing_for > _FORGET:
            self.delay = None
        if self._missing_for:
            return
        error = match.delay - (self.delay or 0)
        if self.delay is not None and abs(error) <= _SAME_PEAK:
            self.delay += _FOLLOWING * error
            drift = self._drift + _FOLLOWING**2 / 2 * error / _CHECK_EVERY[True]
            self._drift, self._strayed, self._steady = (
                float(np.clip(drift, -_MOST_DRIFT, _MOST_DRIFT)),
                0,
                True,
            )
            return
        # A reflection can outdo the direct sound for a moment.
        self._strayed += 1
        if not self.is_at(match.delay) or self._strayed >= _CHECKS_TO_MOVE:
            self.delay, self._strayed = match.delay, 0

    def is_at(self, delay: float) -> bool:
        return self.delay is not None and abs(delay - self.delay) <= _SAME_PATH
