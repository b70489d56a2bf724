"""What the conversation asks of the cloud model, and of the loudspeaker for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cockpit.core.cloud import Tool
from cockpit.core.sound import Samples


@dataclass(frozen=True)
class Configure:
    instructions: str
    tools: tuple[Tool, ...]


@dataclass(frozen=True)
class AskModel:
    """With no text, the question is the audio that has been uploaded."""

    turn: int
    text: str | None
    follows: bool = False
    """It carries on the task of the turn before."""


@dataclass(frozen=True)
class TellModel:
    text: str
    key: str | None = None


@dataclass(frozen=True)
class ShowModel:
    """Takes the last picture out of the model's history, and puts these in."""

    jpegs: tuple[str, ...] = field(default=(), repr=False)
    caption: str = ""


@dataclass(frozen=True)
class AnswerCalls:
    turn: int
    outputs: Mapping[str, str]
    respond: bool
    fleeting: frozenset[str] = frozenset()
    """Calls to take out of the history, with their results, at the next question."""


@dataclass(frozen=True)
class Interrupt:
    """Cancel the turn's response, and cut the model's history to what was really played."""

    turn: int


@dataclass(frozen=True)
class Supersede:
    """The gate is to take no more calls from this turn."""

    turn: int


@dataclass(frozen=True)
class Play:
    turn: int
    item: str
    samples: Samples = field(repr=False, compare=False)
    words: str = ""
    """The item's transcript so far."""


@dataclass(frozen=True)
class EndOfSpeech:
    """No more audio comes for these items, whose transcripts are given."""

    turn: int
    words: Mapping[str, str]
    cut: bool = False
    """Also drop what hasn't been played of the turn."""


ToModel = Configure | AskModel | TellModel | ShowModel | AnswerCalls
CloudStep = ToModel | Interrupt | Supersede | Play | EndOfSpeech
