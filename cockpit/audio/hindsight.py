"""Takes an echo out of sound that has been heard already, so that an interruption keeps its first word.

A live canceller has had a second or less to learn a new reply, and removes the talker along with the echo.
Afterwards the echo can be fitted at leisure, pitch by pitch, heeding the moments when nobody else spoke.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cockpit.core.sound import Samples

_FFT, _HOP = 512, 128
_WINDOW = np.sqrt(np.hanning(_FFT + 1)[:-1]).astype(np.float32)
_HOPS_AHEAD, _HOPS_BEHIND = 2, 8
"""The cabin rings for about 60 ms."""
_ROUNDS = 3
_FLOOR = 1e-3
"""Of the echo's power at a pitch. No moment counts for more than one with this much left over."""

Spectra = NDArray[np.complex64]


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`played` is lined up with its echo. Both are a whole number of hops long."""
    microphone, loudspeaker = _spectra(heard), _spectra(played)
    active = np.flatnonzero(np.abs(loudspeaker).max(axis=0) > 0)
    if not len(active):
        return heard
    span = slice(max(0, active[0] - _HOPS_AHEAD), active[-1] + _HOPS_BEHIND)
    padded = np.pad(loudspeaker, ((0, 0), (_HOPS_BEHIND, _HOPS_AHEAD)))
    echoes = np.ascontiguousarray(
        sliding_window_view(padded, _HOPS_BEHIND + _HOPS_AHEAD + 1, axis=1)[:, span]
    )
    mixed = left = microphone[:, span]
    floor = _FLOOR * np.mean(np.abs(mixed) ** 2, axis=1, keepdims=True) + np.float32(1e-10)
    for _ in range(_ROUNDS):
        power = np.abs(left) ** 2
        # A talker is loud at neighbouring moments too, and a chance fit is not.
        weights = 1 / (floor + power + np.roll(power, 2, axis=1) + np.roll(power, -2, axis=1))
        weighted = (echoes.conj() * weights[..., None]).transpose(0, 2, 1)
        square = weighted @ echoes
        ridge = 1e-5 * np.trace(square, axis1=1, axis2=2).real + 1e-9
        path = np.linalg.solve(
            square + ridge[:, None, None] * np.eye(square.shape[1], dtype=np.float32),
            weighted @ mixed[..., None],
        )
        left = mixed - (echoes @ path)[..., 0]
    microphone[:, span] = left
    return _sound(microphone)


def _spectra(sound: Samples) -> Spectra:
    frames = sliding_window_view(np.pad(sound, _FFT - _HOP), _FFT)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _WINDOW).T, np.complex64)


def _sound(spectra: Spectra) -> Samples:
    overlap = _FFT // _HOP
    parts = (np.fft.irfft(spectra.T) * _WINDOW).reshape(-1, overlap, _HOP)
    hops = np.sum([parts[overlap - 1 - n : len(parts) - n, n] for n in range(overlap)], axis=0)
    return np.asarray(hops.ravel() * 2 / overlap, np.float32)
