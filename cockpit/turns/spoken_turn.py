"""What is known of one stretch of speech, from its first sound until the dialogue has had its words."""

import math
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from cockpit.asr.recogniser import Transcript
from cockpit.audio.events import Utterance
from cockpit.core.signals import Seat
from cockpit.core.sound import Samples
from cockpit.dialogue.events import Address, Heard, Overlap


class State(Enum):
    SPEAKING = auto()
    PAUSED = auto()
    """The words so far are being recognised, and will say how long the pause may last."""
    HELD = auto()
    """It has ended while a wake is being looked for or verified, which will say whom it was for."""
    ENDED = auto()
    """It waits for its words."""
    DELIVERED = auto()
    """It waits to hear what the dialogue made of them."""


@dataclass(eq=False)
class SpokenTurn:
    number: int
    start: float
    overlap: Overlap
    state: State = State.SPEAKING
    seat: Seat = "unknown"
    address: Address = "overheard"
    woke: bool = False
    """The wake word or the button came during it."""
    pieces: list[Samples] = field(default_factory=list)
    sound_from: float = 0.0
    """When the first piece begins, a little before the speech."""
    voiced_s: float = 0.0
    utterance: Utterance | None = None
    """What it is, or what it would be if the pause proved to be its end."""
    recognising: Utterance | None = None
    transcript: Transcript | None = None
    caption: str = ""
    searched_s: float = 0.0
    """How much of its start has been searched for the wake phrase."""
    searches: int = 0
    """Those that are still under way."""
    may_hold_phrase: bool = False
    private: bool = False
    """Some of it was said while the microphone was muted, or to a caller. No phrase in it wakes."""
    before_button: bool = False
    over_directions: bool = False
    server_has_ended: bool = False
    paused_reply_at: float = math.inf
    too_early: bool = False
    """It began before our question had ended, or even existed, so it is no answer to it."""


def as_heard(words: Transcript, heard: Heard = Heard("")) -> Heard:  # noqa: B008 (immutable)
    """`heard` says who spoke, to whom, and when."""
    return replace(
        heard,
        text=words.text,
        recognised=True,
        confidence=words.confidence,
        breaks_off=words.breaks_off,
        guesses=words.guesses,
        unclear=words.unclear,
    )
