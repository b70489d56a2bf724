"""A question of ours that waits for its answer. At most one is open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from cockpit.core.intents import DOUBTFUL_BELOW, Answer, Leave, Reading, Stop
from cockpit.dialogue.events import Heard, Step

REFUSALS = ((Answer(False),), (Stop(),), (Leave(),))


class Rank(IntEnum):
    """A prompt never takes the place of one of a higher rank. Above ORDINARY, anyone may answer."""

    ORDINARY = 0
    CONSENT = 1
    URGENT = 2


@dataclass(frozen=True, eq=False)
class Prompt:
    owner: object
    closes_at: float
    answer: Callable[[Heard, Reading], list[Step] | None]
    """Gives None for words that are about something else."""
    rank: Rank = Rank.ORDINARY
    text: str = ""
    press: Callable[[bool], list[Step]] | None = None
    """For a question that a display shows, with a yes and a no."""
    context: Mapping[str, Any] = field(default_factory=dict)
    """The fields of `Context` that help to read the answer."""


def is_clear_yes(heard: Heard, reading: Reading) -> bool:
    return reading.intents == (Answer(True),) and min(heard.confidence, reading.confidence) >= DOUBTFUL_BELOW
