"""What is known of one stretch of speech while it is being heard."""

import math
from dataclasses import dataclass, field

from cockpit.audio import Utterance
from cockpit.core.signals import Seat
from cockpit.core.sound import Samples
from cockpit.dialogue.events import Address, Overlap


@dataclass(eq=False)
class SpokenTurn:
    number: int
    start: float
    overlap: Overlap
    seat: Seat = "unknown"
    address: Address = "overheard"
    woke: bool = False
    """The wake word or the button came during it."""
    pieces: list[Samples] = field(default_factory=list)
    sound_from: float = 0.0
    """When the first piece begins, a little before the speech."""
    voiced_s: float = 0.0
    pause: Utterance | None = None
    """What it would be, if the pause that has begun proved to be its end."""
    caption: str = ""
    searched_s: float = 0.0
    """How much of its start has been searched for the wake phrase."""
    may_hold_phrase: bool = False
    private: bool = False
    """Some of it was said while the microphone was muted, or to a caller. No phrase in it wakes."""
    before_button: bool = False
    over_directions: bool = False
    paused_reply_at: float = math.inf
    too_early: bool = False
    """It began before our question had ended, or even existed, so it is no answer to it."""
