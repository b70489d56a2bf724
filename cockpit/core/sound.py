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


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.rint(samples * 32768).clip(-32768, 32767).astype("<i2")


def from_pcm(pcm: NDArray[np.int16] | bytes) -> Samples:
    """Bytes are little-endian, and half a sample at their end is dropped."""
    whole = np.frombuffer(pcm, "<i2", len(pcm) // 2) if isinstance(pcm, bytes) else pcm
    return whole.astype(np.float32) / np.float32(32768)
