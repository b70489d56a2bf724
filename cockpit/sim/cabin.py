"""The cabin's acoustics: how the loudspeaker leaks into the microphone."""

import numpy as np

from cockpit.core.sound import LISTENING_RATE, Samples

_REVERBERATION_S = 0.08
"""The time to decay by 60 dB. Cars are small and padded."""

_OVERDRIVE = 1.2


class Cabin:
    """A loudspeaker that clips a little, a delay, and reflections. The seed fixes them.

    The delay is 20 to 120 ms unless given. `gain` is the echo's level against the loudspeaker's signal.
    """

    def __init__(self, seed: int = 0, *, delay_s: float | None = None, gain: float = 0.5) -> None:
        random = np.random.default_rng(seed)
        drawn_delay_s = random.uniform(0.02, 0.12)
        count = round(_REVERBERATION_S * LISTENING_RATE)
        reflections = random.standard_normal(count) * np.logspace(0, -3, count)
        response = 0.7 * reflections / np.linalg.norm(reflections)
        response[0] = 1
        self._response = gain * response / np.linalg.norm(response)
        self._delay = round((drawn_delay_s if delay_s is None else delay_s) * LISTENING_RATE)
        self._in_the_air = np.zeros(self._delay + count)

    def echo(self, loudspeaker: Samples) -> Samples:
        """What reaches the microphone while this plays. Successive calls continue one sound."""
        ringing = np.convolve(np.tanh(_OVERDRIVE * loudspeaker) / _OVERDRIVE, self._response)
        air = np.concatenate([self._in_the_air, np.zeros(len(loudspeaker))])
        air[self._delay : self._delay + len(ringing)] += ringing
        self._in_the_air = air[len(loudspeaker) :]
        return air[: len(loudspeaker)].astype(np.float32)
