"""The 10 ms frames that the stages work in, and small helpers for samples."""

import numpy as np

from cockpit.core.sound import LISTENING_RATE, SPEAKING_RATE, Samples

FRAMES_PER_SECOND = 100
FRAME_S = 1 / FRAMES_PER_SECOND
LISTENING_FRAME = LISTENING_RATE // FRAMES_PER_SECOND
SPEAKING_FRAME = SPEAKING_RATE // FRAMES_PER_SECOND

_TAPS = np.arange(-16, 17)


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def padded(samples: Samples, count: int) -> Samples:
    return np.concatenate([samples, silence(count - len(samples))])


class History:
    """The last few seconds of a signal, addressed by sample number. It is silent before sample 0."""

    def __init__(self, seconds: float) -> None:
        self._ring = silence(round(seconds * LISTENING_RATE))
        self.end = 0

    def add(self, samples: Samples) -> None:
        place = self.end % len(self._ring)
        fits = min(len(samples), len(self._ring) - place)
        self._ring[place : place + fits] = samples[:fits]
        self._ring[: len(samples) - fits] = samples[fits:]
        self.end += len(samples)

    def add_ending_at(self, end: int, samples: Samples) -> None:
        """For a signal with gaps, which keeps step with one that has none."""
        self.end = end - len(samples)
        self.add(samples)

    def between(self, start: int, end: int) -> Samples:
        place, count = start % len(self._ring), max(0, end - start)
        first = self._ring[place : place + count]
        return np.concatenate([first, self._ring[: count - len(first)]])

    def delayed(self, delay: float, count: int) -> Samples:
        """The last samples as they would be heard this late. The delay need not be whole."""
        whole = round(delay)
        if whole < _TAPS[-1] or whole == delay:
            return self.between(self.end - whole - count, self.end - whole)
        distance = _TAPS + delay - whole
        weights = np.sinc(distance) * np.cos(np.pi * distance / (len(_TAPS) + 1)) ** 2
        around = self.between(self.end - whole - count + _TAPS[0], self.end - whole + _TAPS[-1])
        return np.correlate(around, weights).astype(np.float32)

    def last(self, count: int) -> Samples:
        return self.between(self.end - count, self.end)
