"""Compares what a recording does with what its own transcript does when typed."""

from collections.abc import Mapping
from dataclasses import dataclass

from benchmarks.understanding_sets.driving import Outcome
from cockpit.core.syllables import readings
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import PAUSE, QUESTION_MARK, units_of

_NAMES = ("keyword", "poi_name", "poi_category", "via", "contact")


@dataclass(frozen=True)
class Judged:
    works_typed: bool
    same: bool
    """The same calls and the same changes. A question in place of an action is not the same."""
    unasked: bool
    """It made a call, even one that only led to a question, that nobody in the recording asked for."""


def judge(spoken: Outcome, typed: Outcome, *typed_by_others: Outcome) -> Judged:
    made, wanted = ([_by_sound(call) for call in outcome.calls] for outcome in (spoken, typed))
    asked_for = [*wanted, *(_by_sound(call) for other in typed_by_others for call in other.calls)]
    same = made == wanted and spoken.after == typed.after
    return Judged(bool(wanted), same, any(call not in asked_for for call in made))


def _by_sound(call: Mapping[str, object]) -> Mapping[str, object]:
    """A name is right if it has the right syllables."""

    def sound(name: object) -> list[str]:
        units = (unit for unit in units_of(str(name)) if unit not in (PAUSE, QUESTION_MARK))
        return [sound_of(unit) if unit.isascii() else readings(unit)[0] for unit in units]

    return {key: sound(value) if key in _NAMES else value for key, value in call.items()}
