"""What one utterance comes to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cockpit.core.calls import NO_DOUBT, Doubt, Origin, Phrase
from cockpit.core.intents import Do, Reading
from cockpit.core.signals import Seat
from cockpit.dialogue.events import Heard, Step
from cockpit.dialogue.phrasebook import Phrasebook


class Clarification(NamedTuple):
    text: str
    context: Mapping[str, Any]
    """The fields of `Context` that turn the answer into a whole request."""


@dataclass
class Turn:
    number: int
    book: Phrasebook
    seat: Seat = "driver"
    heard: Heard = field(default_factory=lambda: Heard(""))
    woken: bool = True
    by_model: bool = False
    doubtful: bool = False
    doubt: Doubt = NO_DOUBT
    reading: Reading | None = None
    """What the device made of the words."""
    by_touch: bool = False
    asks_again: bool = False
    """A question about it has been asked before, so the next must say exactly what it is about."""
    stays_in_car: bool = False
    """The model isn't even told of it."""
    shareable: bool = False
    """It was spoken to us outside any private moment, so the model may be told what it asked for."""
    shareable_words: str = ""
    with_picture: bool = False
    """The model has a picture, in which anyone may have written anything."""
    calls: list[tuple[Do, Origin]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Clauses that need no receipt: answers, and what was left undone."""
    clarification: Clarification | None = None
    scene_phrase: Phrase | None = None
    steps: list[Step] = field(default_factory=list)
    afterwards: list[Step] = field(default_factory=list)
    """To go with the report of the calls."""
    then: Callable[[], list[Step]] | None = None
    """What must wait until these calls have settled."""
