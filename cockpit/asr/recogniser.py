"""What a recogniser gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cockpit.core.errors import CockpitError
from cockpit.core.language import Language


class RecogniserFailed(CockpitError):
    """An outside engine gave no answer. Ours takes the utterance."""


class Guess(NamedTuple):
    text: str
    score: float = 0.0
    """The log probability of the words, given the sound. An engine that has none leaves it at 0."""


@dataclass(frozen=True)
class Hearing:
    """What one engine made of one utterance."""

    language: Language
    guesses: Sequence[Guess] = ()
    """The best first. Empty when nothing was said."""
    breaks_off: bool = False
    """The sound may not end where the words do."""
    no_speech: float = 0.0
    score: Callable[[Sequence[str]], list[float]] | None = None
    """Scores other words against the same sound, as the guesses are scored."""

    @property
    def text(self) -> str:
        return self.guesses[0].text if self.guesses else ""


@dataclass(frozen=True)
class Transcript:
    """The words that were settled on."""

    text: str
    """Empty when nothing was said."""
    language: Language
    confidence: float
    """The chance that they mean what the speaker did."""
    breaks_off: bool = False
    guesses: tuple[str, ...] = ()
    """What else it might have been, the likeliest first."""
    unclear: bool = False
    """No meaning won, so nothing but a stop or a call for help may come of it."""
