"""Sound as the stages hand it to each other: mono float32 in [-1, 1]."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cockpit.core.signals import Zone

Samples = NDArray[np.float32]

Channel = Zone | Literal["cabin", "loopback", "unused"]
"""One of the microphone's channels: a seat's own, the whole cabin's, or all that the loudspeakers play."""

LISTENING_RATE = 16_000
"""Hz of everything from the microphone onward."""

SPEAKING_RATE = 24_000
"""Hz of everything from a voice to the loudspeaker."""
