"""Sound as the stages hand it to each other: mono float32 in [-1, 1]."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

LISTENING_RATE = 16_000
"""Hz of everything from the microphone onward."""

SPEAKING_RATE = 24_000
"""Hz of everything from a voice to the loudspeaker."""
