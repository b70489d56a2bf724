"""What goes into the dialogue, besides the gate's events, and the steps that come out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cockpit.core.calls import Call
from cockpit.core.cloud import CloudEvent, CloudMode
from cockpit.core.intents import Forget, See, Timers
from cockpit.core.language import Language
from cockpit.core.manual import Finding
from cockpit.core.outside import OutsideTools
from cockpit.core.screen import ScreenEvent
from cockpit.core.signals import Seat
from cockpit.core.vision import Mode, VisionEvent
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
    """All of its sound is on the line to the cloud, to be asked about or forgotten."""
    overlap: Overlap = "middle"
    breaks_off: bool = False
    """The recogniser doubts that the sound ends where the text does."""
    continues: bool = False
    """It follows the same speaker's last words so closely that it may be more of the same sentence."""
    guesses: tuple[str, ...] = ()
    """What else the recogniser thought that it might be."""
    unclear: bool = False
    """The recogniser couldn't tell what was meant, so the text is only its least bad guess."""


@dataclass(frozen=True)
class ModelCall:
    """A tool call from the cloud model, during the driver's turn."""

    tool: object
    arguments: object


@dataclass(frozen=True)
class Pressed:
    """The driver's touch on a display."""

    button: Literal["stop", "yes", "no", "undo"] | See | Forget | Timers


@dataclass(frozen=True)
class DriverChanged:
    """What was said to the last driver is not for this one."""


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


@dataclass(frozen=True)
class QuestionCut:
    """A question wasn't heard to its end, so it can't be answered."""


@dataclass(frozen=True)
class Permitted:
    """What the occupants allow from now on. None leaves a part as it is."""

    cloud: bool
    location: bool
    microphone: bool
    camera: bool | None = None
    screen: bool | None = None


@dataclass(frozen=True)
class Chosen:
    """Settings that were changed on a display."""

    language: Language | None = None
    cloud: CloudMode | None = None
    vision: Mode | None = None


_FromOccupants = Heard | BargeIn | QuestionCut | Pressed | SessionEnded
Input = _FromOccupants | ModelCall | Notice | LookedUp | ScreenEvent | VisionEvent | CloudEvent | OutsideTools
"""All that a recorded drive keeps as it came."""


@dataclass(frozen=True)
class Quotation:
    """The place of a sentence in what a text model wrote."""

    turn: int
    item: str
    start: int
    end: int


@dataclass(frozen=True)
class Say:
    text: str
    language: Language
    filler: bool = False
    """Not worth saying once the real reply is ready."""
    asks: bool = False
    can_wait: bool = False
    """It is long, and no harm comes of holding it while the driver is distracted."""
    quotes: Quotation | None = None


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""

    keeps_outcomes: bool = False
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
class LookUp:
    turn: int
    question: str
    meanwhile: Say
    """For when the manual has yet to be opened."""
    call_id: str | None = None
    """The model's call, if it is the one who asks."""


@dataclass(frozen=True)
class Took:
    """The words were meant for us, so a follow-up may come, unless they were a farewell."""

    farewell: bool = False


class SkillStep:
    """Work for a skill's own back end. That skill performs it."""


Step = Say | Hush | Submit | Yes | No | Took | TickAfter | LookUp | SkillStep | CloudStep


def reply(book: Phrasebook, clauses: Sequence[str], question: str = "") -> list[Step]:
    text = book.say("space").join(filter(None, [book.sentence(clauses), question[:1].upper() + question[1:]]))
    return [Say(text, book.language, asks=bool(question))] if text else []
