"""The cabin's acoustics: how the loudspeaker leaks into the microphone."""

import numpy as np

from cockpit.audio.frames import LISTENING_FRAME, History
from cockpit.core.sound import LISTENING_RATE, Samples

_REVERBERATION_S = 0.08
"""The time to decay by 60 dB. Cars are small and padded."""

_OVERDRIVE = 1.2
_LONGEST_DELAY_S = 2


class Cabin:
    """A loudspeaker that clips a little, a delay, and reflections. The seed fixes them.

    The delay is 20 to 120 ms unless given, and may be changed at any time. `gain` is the echo's level against
    the loudspeaker's signal. With `drift`, the delay grows by that many seconds a second, as when the
    microphone and the loudspeaker have a clock each.
    """

    def __init__(
        self, seed: int = 0, *, delay_s: float | None = None, gain: float = 0.5, drift: float = 0
    ) -> None:
        random = np.random.default_rng(seed)
        drawn_delay_s = random.uniform(0.02, 0.12)
        count = round(_REVERBERATION_S * LISTENING_RATE)
        reflections = random.standard_normal(count) * np.logspace(0, -3, count)
        response = 0.7 * reflections / np.linalg.norm(reflections)
        response[0] = 1
        self.delay_s = (
            round((drawn_delay_s if delay_s is None else delay_s) * LISTENING_RATE) / LISTENING_RATE
        )
        self._response = gain * response / np.linalg.norm(response)
        self._drift = drift
        self._played = np.zeros(count - 1)
        self._in_the_air = History(_LONGEST_DELAY_S)

    def echo(self, loudspeaker: Samples) -> Samples:
        """What reaches the microphone while this plays. Successive calls continue one sound."""
        played = np.concatenate([self._played, np.tanh(_OVERDRIVE * loudspeaker) / _OVERDRIVE])
        self._played, ringing = played[len(loudspeaker) :], np.convolve(played, self._response, "valid")
        heard = []
        for frame in np.split(ringing, range(LISTENING_FRAME, len(ringing), LISTENING_FRAME)):
            self._in_the_air.add(frame.astype(np.float32))
            self.delay_s += self._drift * len(frame) / LISTENING_RATE
            heard.append(self._in_the_air.delayed(round(self.delay_s * LISTENING_RATE, 6), len(frame)))
        return np.concatenate(heard)
