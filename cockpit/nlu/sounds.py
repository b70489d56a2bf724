"""Names that sound alike, for finding a contact that the recogniser spelt its own way."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cockpit.core.language import has_han
from cockpit.core.syllables import blurred, readings
from cockpit.nlu.text import units_of

_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("^kn", "n"),
        ("^wr", "r"),
        ("c(?=[eiy])|z", "s"),
        ("ck|c(?!h)|q", "k"),
        ("gh|(?<![cst])(?<=.)h|(?<=..)e$", ""),
        ("ee|ea|ey$|ie$|y", "i"),
        (r"(.)\1", r"\1"),
    )
]


@lru_cache(maxsize=8192)
def sound_of(word: str) -> str:
    if has_han(word):
        return blurred(readings(word)[0])
    for spelling, sound in _SPELLINGS:
        word = spelling.sub(sound, word)
    return word


def closest_name(name: str, known: Sequence[str], spoken: bool) -> str | None:
    """The one contact that is meant. With two that fit equally, a call could go to the wrong person."""
    said = _units(name)
    trials = [
        [contact for contact in known if _units(contact) == said],
        [contact for contact in known if not has_han(name) and _units(contact)[:1] == said],
        [contact for contact in known if not has_han(name) and _units(contact)[-1:] == said],
    ]
    if spoken:
        sounds = _sounds(name)
        trials.append([contact for contact in known if _sounds(contact) == sounds])
        trials.append([contact for contact in known if not has_han(name) and _sounds(contact)[:1] == sounds])
    fitting = next(filter(None, trials), [])
    return fitting[0] if len(fitting) == 1 else None


@lru_cache(maxsize=8192)
def _units(name: str) -> tuple[str, ...]:
    return tuple(units_of(name))


@lru_cache(maxsize=8192)
def _sounds(name: str) -> tuple[str, ...]:
    return tuple(map(sound_of, _units(name)))
