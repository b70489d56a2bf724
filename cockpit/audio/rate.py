"""Changes the rate of a live stream, one frame in and one frame out.

soxr does this for files. On a stream it gives its output in bursts, 20 to 120 ms late, which is enough
to put the echo canceller's reference behind the echo.
"""

import numpy as np

from cockpit.audio.frames import FRAMES_PER_SECOND, silence
from cockpit.core.sound import Samples

_LOBES = 16
_PASSBAND = 0.92


class RateConverter:
    """A windowed-sinc filter with a fixed delay of 2 ms or so. Both rates are multiples of 100 Hz."""

    def __init__(self, rate_in: int, rate_out: int) -> None:
        cutoff = _PASSBAND * min(1, rate_out / rate_in)
        reach = round(_LOBES / cutoff)
        centres = np.arange(rate_out // FRAMES_PER_SECOND)[:, None] * rate_in / rate_out + reach
        self._taps = centres.astype(int) + np.arange(1 - reach, reach + 1)
        distance = self._taps - centres
        weights = np.sinc(cutoff * distance) * np.cos(np.pi / 2 * distance / reach) ** 2
        self._weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        self._earlier = silence(2 * reach)

    def convert(self, frame: Samples) -> Samples:
        samples = np.concatenate([self._earlier, frame])
        self._earlier = samples[len(frame) :]
        if not samples.any():
            return silence(len(self._taps))
        converted: Samples = np.einsum("ij,ij->i", samples[self._taps], self._weights)
        return converted
