"""Decides whether the microphone holds more than an echo, without trusting the cancellers.

They leak in bursts: while they learn, when the loudspeaker clips, when the delay jumps. An echo can only
be loud at the times and pitches where the loudspeaker was, and a person is loud elsewhere too.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cockpit.core.sound import Samples

_WINDOW = np.hanning(512).astype(np.float32)
_HOP = 256
SPAN = 128 * _HOP
"""Samples to learn the echo's level from: about two seconds."""

_BINS = slice(4, 164)
_BINS_PER_BAND = 4
_HOPS_AHEAD = 2
_SMEAR = np.r_[0.6 ** np.arange(16, 0, -1), 1, 1, 1, 0.5]
"""The share of earlier, present and coming hops that may be heard now: ringing, and a delay that wavers."""

_MARGIN = 6
"""Sound this many times stronger than the expected echo and noise (8 dB) has another source."""
_TRUSTING_MARGIN = 2.5
"""4 dB is enough while the canceller is known to be working: what it leaves is evidence too."""

_LEAST_SHARE = 0.3
"""The share of the cleaned sound that must have another source."""

_ONSET_HOPS = 10
_LEAST_RISE_DB = 5.2
"""Averaged over the bands. 97% of real talkers rise this much in their first 160 ms, and the rest later."""


def band_power(samples: Samples) -> Samples:
    spectra = np.fft.rfft(sliding_window_view(samples, len(_WINDOW))[::_HOP] * _WINDOW)[:, _BINS]
    power: Samples = np.square(np.abs(spectra)).reshape(len(spectra), -1, _BINS_PER_BAND).sum(axis=2)
    return power + np.float32(1e-7)


def stands_out(cleaned: Samples) -> bool:
    """Whether the end of `SPAN` samples rises above the rest. A gust on a faint echo sounds like speech."""
    power = band_power(cleaned)
    rise = 10 * np.log10(power[-_ONSET_HOPS:] / np.median(power[:-_ONSET_HOPS], axis=0))
    return bool(rise.clip(0).mean() > _LEAST_RISE_DB)


def echo_gain(microphone: Samples, loudspeaker: Samples) -> Samples:
    """For each band. The median, so that a talker doesn't raise it."""
    loud = loudspeaker > 0.02 * loudspeaker.max(axis=0)
    ratios = np.sort(np.where(loud, microphone / loudspeaker, np.inf), axis=0)
    gain: Samples = ratios[loud.sum(axis=0) // 2, np.arange(ratios.shape[1])]
    return gain


def someone_is_talking(
    heard: Samples, played: Samples, cleaned: Samples, trusted: bool, most_gain: Samples | None
) -> bool:
    """`heard` and `played` are `SPAN` samples, lined up. The question is about `cleaned`, their last part."""
    microphone, loudspeaker, left = band_power(heard), band_power(played), band_power(cleaned)
    gain = echo_gain(microphone, loudspeaker)
    gain = gain if most_gain is None else np.minimum(gain, most_gain)
    noise = np.quantile(microphone, 0.2, axis=0)

    around = np.pad(loudspeaker, ((len(_SMEAR) - _HOPS_AHEAD - 1, _HOPS_AHEAD), (0, 0)))
    smeared = (sliding_window_view(around, len(_SMEAR), axis=0)[-len(left) :] * _SMEAR).max(axis=2)
    margin = _TRUSTING_MARGIN if trusted else _MARGIN
    unexplained = microphone[-len(left) :] > margin * (gain * smeared + noise)
    return bool(left[unexplained].sum() > _LEAST_SHARE * left.sum())
