"""Whisper's input: a log-mel spectrogram with one frame every 10 ms."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cockpit.core.sound import LISTENING_RATE, Samples

FRAMES_PER_SECOND = 100

_HOP = LISTENING_RATE // FRAMES_PER_SECOND
_FFT = 400
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, frames: int, bands: int) -> NDArray[np.float32]:
    """Shape (bands, frames). Frames past the end of the samples are silence."""
    padded = np.pad(samples, (_FFT // 2, _FFT))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(windows * _HANN)).astype(np.float32) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # einsum, because `@` wakes BLAS threads that then spin against the model's own.
    mel[:, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    level = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(level, level.max() - 8) + 4) / 4, np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(LISTENING_RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_FFT, 1 / LISTENING_RATE)
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre)).clip(0)
    return np.asarray(triangles * 2 / (high - low), np.float32)
