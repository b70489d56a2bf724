"""What goes into turn-taking besides the front end's events, and the effects that come out."""

from collections.abc import Callable
from dataclasses import dataclass

from cockpit.asr.recogniser import Transcript
from cockpit.audio.events import AudioEvent, Utterance, Woke
from cockpit.core.bus import Logged
from cockpit.core.language import Language
from cockpit.core.sound import Samples
from cockpit.dialogue.endpointing import Ending
from cockpit.dialogue.events import BargeIn, Heard, Notice, QuestionCut, Say


@dataclass(frozen=True)
class TalkButton:
    """The console's or the keyboard's. The steering wheel's is the signal `push_to_talk`."""

    down: bool


@dataclass(frozen=True)
class Recognised:
    utterance: Utterance
    transcript: Transcript


@dataclass(frozen=True)
class PhraseSearched:
    turn: int
    pause: Utterance | None
    """The pause whose timing has waited for this."""
    found: bool


@dataclass(frozen=True)
class WakeVerified:
    at: float
    found: bool


@dataclass(frozen=True)
class EndingJudged:
    pause: Utterance
    ending: Ending


@dataclass(frozen=True)
class Taken:
    """The dialogue has had the words."""

    meant_for_us: bool
    farewell: bool
    used_upload: bool


@dataclass(frozen=True)
class MakeWay:
    """Follows a barge-in, once the dialogue has cut the model off."""


@dataclass(frozen=True)
class Synthesised:
    reply: int
    samples: Samples


@dataclass(frozen=True)
class SynthesisEnded:
    reply: int
    failed: bool = False


@dataclass(frozen=True)
class Recognise:
    utterance: Utterance
    language: Language | None = None
    """Where the sound is too short to tell."""
    urgent: bool = False
    """Something is closing, and this may be a cry."""


@dataclass(frozen=True)
class VerifyWake:
    """The wake word's model is small, and wakes for other words too."""

    woke: Woke


@dataclass(frozen=True)
class ForgetWake:
    """It was not verified."""


@dataclass(frozen=True)
class AbandonRecognition:
    """The speech has gone on, so the latest words asked for are no longer wanted."""


@dataclass(frozen=True)
class SearchPhrase:
    turn: int
    pause: Utterance | None
    phrase: str
    opening: Samples
    start: float


@dataclass(frozen=True)
class JudgeEnding:
    pause: Utterance
    heard: Heard


@dataclass(frozen=True)
class TimePause:
    """End the turn once this pause has lasted so long."""

    began_at: float
    silence_s: float


@dataclass(frozen=True)
class CutTurn:
    """End the turn under way. What follows is another."""


@dataclass(frozen=True)
class SoundCue:
    """The short tone that says "I am listening"."""


@dataclass(frozen=True)
class Upload:
    samples: Samples | None
    """None takes back what has been uploaded."""
    at_once: bool = False


@dataclass(frozen=True)
class Synthesise:
    reply: int
    say: Say


@dataclass(frozen=True)
class AbandonSynthesis:
    reply: int


@dataclass(frozen=True)
class PlaySound:
    id: int
    samples: Samples


@dataclass(frozen=True)
class PausePlayback:
    paused: bool


@dataclass(frozen=True)
class StopPlayback:
    """What is playing and what waits are both dropped."""


@dataclass(frozen=True)
class DuckMedia:
    ducked: bool


@dataclass(frozen=True)
class SpokenToUs:
    """The sound of a turn that was meant for the car, for a recorder that may keep it."""

    samples: Samples


Effect = (
    Recognise | AbandonRecognition | SearchPhrase | JudgeEnding | TimePause | CutTurn | SoundCue | Upload
    | Synthesise | AbandonSynthesis | PlaySound | PausePlayback | StopPlayback | DuckMedia
    | VerifyWake | ForgetWake | SpokenToUs | Logged | Heard | BargeIn | MakeWay | QuestionCut | Notice
)  # fmt: skip
Emit = Callable[[Effect], None]

SoundEvent = (
    AudioEvent
    | TalkButton
    | Recognised
    | PhraseSearched
    | WakeVerified
    | EndingJudged
    | MakeWay
    | Synthesised
    | SynthesisEnded
)
"""The dialogue has no use for these."""
