"""What goes into the conversation, besides the gate's news, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cockpit.core.calls import Call
from cockpit.core.cloud import CloudEvent
from cockpit.core.intents import Forget, Remember, See
from cockpit.core.language import Language
from cockpit.core.manual import Finding
from cockpit.core.news import News
from cockpit.core.screen import ScreenNews
from cockpit.core.sight import SightNews
from cockpit.core.signals import Seat
from cockpit.dialogue.cloud.steps import CloudStep
from cockpit.dialogue.phrasebook import Phrasebook

Address = Literal["woken", "follow_up", "overheard"]
"""After the wake word; soon after a reply or a question; or not meant for us at all."""
Channel = Literal["voice", "touch", "loudspeaker"]
Overlap = Literal["middle", "end", "cut"]
"""For speech over a reply: the reply can go on, it was as good as over, or the speech has ended it."""


@dataclass(frozen=True)
class Heard:
    text: str
    seat: Seat = "driver"
    address: Address = "woken"
    channel: Channel = "voice"
    """`loudspeaker` if it began before the car had finished speaking, so it may be the car's own."""
    recognised: bool = False
    """It came from a recogniser, not a keyboard."""
    confidence: float = 1.0
    uploaded: bool = False
    """All of its sound has been streamed to the cloud, which waits to be asked or to forget it."""
    overlap: Overlap = "middle"
    breaks_off: bool = False
    """The recogniser doubts that the sound ends where the text does."""
    continues: bool = False
    """It follows the same speaker's last words so closely that it may be more of the same sentence."""
    guesses: tuple[str, ...] = ()
    """What else the recogniser thought that it might be."""


@dataclass(frozen=True)
class ModelCall:
    """A tool call from the cloud model, during the driver's turn."""

    tool: object
    arguments: object


@dataclass(frozen=True)
class Pressed:
    """The driver's touch on a display."""

    button: Literal["stop", "yes", "no", "undo"] | See | Forget


@dataclass(frozen=True)
class SessionEnded:
    """Nothing that was said, shown or put off until later carries on."""


@dataclass(frozen=True)
class Tick:
    """Time has passed, or a signal has changed."""


@dataclass(frozen=True)
class Notice:
    """Something to tell the driver, by the name of its phrase."""

    phrase: str
    urgent: bool = False
    """It cuts into the model's reply, and doesn't wait for its end."""


@dataclass(frozen=True)
class BargeIn:
    """Someone has started talking to us, over a reply or while one is being made."""


@dataclass(frozen=True)
class LookedUp:
    turn: int
    question: str
    finding: Finding | None
    """None if there is no manual, or it can't be read."""
    call_id: str | None


_FromOccupants = Heard | BargeIn | Pressed | SessionEnded
Event = _FromOccupants | ModelCall | Tick | Notice | LookedUp | News | ScreenNews | SightNews | CloudEvent


@dataclass(frozen=True)
class Say:
    text: str
    language: Language
    filler: bool = False
    """Not worth saying once the real reply is ready."""
    asks: bool = False
    personal: bool = False
    """It may name an address or a person, so its sound isn't cached: that would outlive an erase."""
    can_wait: bool = False
    """It is long, and no harm comes of holding it while the driver is distracted."""


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""

    keeps_news: bool = False
    """Outcomes that haven't been begun are still to be said."""


@dataclass(frozen=True)
class Submit:
    calls: tuple[Call, ...]


@dataclass(frozen=True)
class Yes:
    seat: Seat
    channel: Channel


@dataclass(frozen=True)
class No:
    """Withdraw the open question."""


@dataclass(frozen=True)
class TickAfter:
    seconds: float


@dataclass(frozen=True)
class ChangeMemory:
    """A new fact, or the driver's own touch: what a voice may lose goes through the gate.

    Which of the two is said depends on whether the change reached the disk.
    """

    driver: str
    change: Remember | Forget
    done: Say
    failed: Say


@dataclass(frozen=True)
class LookUp:
    turn: int
    question: str
    meanwhile: Say
    """For when the manual has yet to be opened."""
    call_id: str | None = None
    """The model's call, if it is the one who asks."""


@dataclass(frozen=True)
class CaptureScreen:
    turn: int


@dataclass(frozen=True)
class SwitchCameras:
    on: bool


Step = (
    Say
    | Hush
    | Submit
    | Yes
    | No
    | TickAfter
    | ChangeMemory
    | LookUp
    | CaptureScreen
    | SwitchCameras
    | CloudStep
)


def reply(book: Phrasebook, clauses: Sequence[str], question: str = "", personal: bool = False) -> list[Step]:
    text = book.say("space").join(filter(None, [book.sentence(clauses), question[:1].upper() + question[1:]]))
    return [Say(text, book.language, asks=bool(question), personal=personal)] if text else []
