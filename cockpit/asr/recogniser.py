"""What a recogniser is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Protocol

from cockpit.core.language import Language
from cockpit.core.sound import Samples

Hints = Mapping[Language, Sequence[str]]
"""Words and names that the speaker is likely to use, the most important first."""

NO_HINTS: Hints = MappingProxyType({})


@dataclass(frozen=True)
class Transcript:
    text: str
    """Empty when nothing was said."""
    language: Language
    confidence: float
    """From 0 to 1. It ranks transcripts, and is not the chance of being right."""
    breaks_off: bool = False
    """The sound may not end where the text does."""
    guesses: tuple[str, ...] = ()
    """What else it might have been, the likeliest first."""


class Recogniser(Protocol):
    def transcribe(
        self,
        samples: Samples,
        language: Language | None = None,
        hints: Hints = NO_HINTS,
        stale: Callable[[], bool] = bool,
    ) -> Transcript:
        """Recognise one utterance at LISTENING_RATE. With no language, choose between the two.

        Once `stale` is true, it gives up, with no words.
        """

    def may_open_with(self, samples: Samples, phrase: str) -> bool:
        """A cheap look for a Mandarin phrase, which writes down nothing else that was said."""
