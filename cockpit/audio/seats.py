"""Tells whose microphone a talker is nearest to."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from cockpit.audio.double_talk import band_power
from cockpit.audio.frames import History
from cockpit.core.signals import Seat, Zone
from cockpit.core.sound import LISTENING_RATE, Samples

_NOISE = LISTENING_RATE
"""Samples before the speech, from which each channel's own noise is learnt."""
_ABOVE_NOISE = 4
_UNCANCELLED = 0.5
"""Where the cancellers left less than this share of the sound, the channels mostly hear the loudspeaker."""
_LEAD = 2
"""The talker's microphone is this many times stronger than any other: 3 dB."""
_AGREEMENT = 0.8
"""The share of the talk in which one seat leads. Two talkers in one turn are nobody in particular."""
_RIVAL_HOPS = 8
"""Another seat that leads for this many hops of 16 ms has said a word of its own."""


class Seats:
    def __init__(self, cleaned: History, seconds: float) -> None:
        self._cleaned = cleaned
        self._channels: defaultdict[Zone, History] = defaultdict(lambda: History(seconds))

    def add(self, frames: Mapping[Zone, Samples]) -> None:
        for zone, frame in frames.items():
            self._channels[zone].add_ending_at(self._cleaned.end, frame)

    def sound_at(self, seat: Seat) -> History | None:
        return None if seat == "unknown" else self._channels.get(seat)

    def talker(self, start: int, end: int) -> Seat | None:
        """None where the seats have no microphones of their own."""
        if not self._channels:
            return None
        start = min(start, end - 1024)
        channels = list(self._channels.values())
        sounds = [channel.between(start, end) for channel in channels]
        noise = np.array([_noise_in(channel, start) for channel in channels])[:, None]
        power = np.array([band_power(sound) for sound in sounds])
        left = band_power(self._cleaned.between(start, end))
        talk = (left > _UNCANCELLED * band_power(np.mean(sounds, axis=0))) & (
            power > _ABOVE_NOISE * noise
        ).any(axis=0)
        levels = ((power - noise).clip(0) * talk).sum(axis=2)
        loudest = levels.max(axis=0)
        levels = levels[:, (loudest > 0.01 * loudest.max()) & (loudest > 0)]
        leads = ((levels * _LEAD > levels.max(axis=0, initial=0)).sum(axis=0) == 1) * (
            levels == levels.max(axis=0, initial=0)
        )
        hops = leads.sum(axis=1)
        clear = hops.max() > _AGREEMENT * levels.shape[1] and hops.sum() - hops.max() < _RIVAL_HOPS
        return list(self._channels)[int(hops.argmax())] if clear else "unknown"


def _noise_in(channel: History, before: int) -> Samples:
    return np.asarray(np.median(band_power(channel.between(before - _NOISE, before)), axis=0), np.float32)
