"""What the front end needs from a microphone and a loudspeaker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from cockpit.core.signals import Zone
from cockpit.core.sound import Samples

Source = Callable[[], Samples]
"""Gives the loudspeaker's next frame, at the speaking rate."""


@dataclass(frozen=True, eq=False)
class Capture:
    """One frame, at the listening rate."""

    microphone: Samples
    loudspeaker: Samples
    """What we were really playing meanwhile."""
    loopback: Samples | None = None
    """All that the car was playing, music and directions included, where the device can tell."""
    seats: Mapping[Zone, Samples] = field(default_factory=dict)
    fault: str | None = None
    """Why the microphone is not working. Its frame is then silent."""
    input_end: float | None = None
    """When the input ends, in seconds. None for a microphone, which doesn't."""


class Device(Protocol):
    def start(self) -> None:
        """Start the clock, or raise `CockpitError`."""

    def exchange(self, source: Source) -> Capture:
        """Feed the loudspeaker from `source`, and wait for the next frame. A fault never stops the frames."""

    def listen(self, on: bool) -> None:
        """While off, nothing is captured and the frames are silent. Any thread may call this."""

    def behind(self) -> float:
        """Seconds of sound that have happened and not yet been collected. Any thread may ask."""

    def close(self) -> None: ...


class Leak(Protocol):
    """The path from the loudspeaker to the microphone."""

    def echo(self, loudspeaker: Samples) -> Samples:
        """What the microphone picks up during this frame. Both are at the listening rate."""
