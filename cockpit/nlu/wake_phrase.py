"""Finds a wake phrase at the start of a transcript, however the recogniser spelt it."""

from rapidfuzz.distance import Levenshtein

from cockpit.core.language import has_han
from cockpit.core.syllables import blurred, half_alike, readings
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import Text, units_of

_LEAD_IN = 1
"""Words or characters that may come first, such as 嗯."""
_MARKS = " ,.!?;:，。！？；：、…"
_LETTERS_TO_A_SLIP = 5


def after_wake_phrase(phrase: str, text: str) -> str | None:
    """What follows the phrase, or None if the text doesn't open with it."""
    wanted, words = units_of(phrase), Text.of(text).without_pauses()
    for first in range(_LEAD_IN + 1 if wanted else 0):
        # An English name may be written as one word more or fewer.
        for length in (len(wanted),) if has_han(phrase) else (len(wanted), len(wanted) + 1, len(wanted) - 1):
            heard = list(words.units[first : first + length])
            if 0 < length == len(heard) and _sounds_like(heard, wanted):
                return words.written[words.spans[first + length - 1][1] :].lstrip(_MARKS)
    return None


def _sounds_like(heard: list[str], wanted: list[str]) -> bool:
    if has_han(wanted[0]):
        # One syllable may be half wrong.
        return sum(map(_distance, heard, wanted)) <= 1
    one, other = ("".join(map(sound_of, units)) for units in (heard, wanted))
    return Levenshtein.distance(one, other) <= len(other) // _LETTERS_TO_A_SLIP


def _distance(heard: str, meant: str) -> int:
    pairs = [(blurred(one), blurred(other)) for one in readings(heard) for other in readings(meant)]
    return min(0 if one == other else 1 if half_alike(one, other) else 2 for one, other in pairs)
