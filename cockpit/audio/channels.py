"""What each of the microphone's channels carries."""

from collections.abc import Sequence

import numpy as np

from cockpit.audio.device import Capture
from cockpit.core.sound import Channel, Samples


def split(layout: Sequence[Channel], frames: Samples, loudspeaker: Samples) -> Capture:
    """`frames` has a row for each channel. With no layout, they are all the cabin's."""
    roles = layout or ["cabin"] * len(frames)
    rows = list(zip(roles, frames, strict=True))
    heard = [row for role, row in rows if role not in ("loopback", "unused")]
    played = [row for role, row in rows if role == "loopback"]
    return Capture(
        microphone=heard[0] if len(heard) == 1 else np.mean(heard, axis=0),
        loudspeaker=loudspeaker,
        loopback=np.mean(played, axis=0) if played else None,
        seats={
            role: row for role, row in rows if role != "cabin" and role != "loopback" and role != "unused"
        },
    )
