"""Finds a Mandarin wake phrase at the start of a transcript, however the recogniser spelt it."""

from cockpit.core.language import has_han
from cockpit.core.syllables import blurred, half_alike, readings

_LEAD_IN = 1
"""Characters that may come first, such as 嗯."""
_MARKS = " ,.!?;:，。！？；：、…"


def after_wake_phrase(phrase: str, text: str) -> str | None:
    """What follows the phrase, or None if the text doesn't open with it. One syllable may be half wrong."""
    wanted = [character for character in phrase if has_han(character)]
    places = [index for index, character in enumerate(text) if character.isalnum()]
    for first in range(min(_LEAD_IN, len(places) - len(wanted)) + 1 if wanted else 0):
        heard = places[first : first + len(wanted)]
        if sum(_distance(text[place], meant) for place, meant in zip(heard, wanted, strict=True)) <= 1:
            return text[heard[-1] + 1 :].lstrip(_MARKS)
    return None


def _distance(heard: str, meant: str) -> int:
    pairs = [(blurred(one), blurred(other)) for one in readings(heard) for other in readings(meant)]
    return min(0 if one == other else 1 if half_alike(one, other) else 2 for one, other in pairs)
