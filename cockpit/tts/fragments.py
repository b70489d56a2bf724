"""Cuts a sentence into the stretches that many replies share, so that each is synthesised only once."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cockpit.core.sound import SPEAKING_RATE, Samples

_EDGE = np.linspace(0, 1, SPEAKING_RATE * 4 // 1000, dtype=np.float32)
_LONGEST_LEANING_WORD = 3
"""A word such as "to" or "is" has no sound of its own: it goes with what follows."""


class Fragment(NamedTuple):
    text: str
    shared: bool
    """It is made of the car's own words, and holds no name or address."""


class Fragments:
    def __init__(self, stretches: Iterable[str] = ()) -> None:
        words = {stretch.strip(" ,，") for stretch in stretches if any(map(str.isalnum, stretch))}
        any_of = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
        self._shared = re.compile(rf"((?<![a-z0-9.'])(?:{any_of})(?![a-z0-9']|\.\d)\W*)", re.IGNORECASE)

    def of(self, sentence: str) -> list[Fragment]:
        fragments: list[Fragment] = []
        leaning = False
        for place, text in enumerate(self._shared.split(sentence)):
            if not text:
                continue
            shared = place % 2 == 1
            # Nothing can be played early once a stretch has to be made, so the rest isn't cut.
            if leaning or (fragments and not fragments[-1].shared):
                before = fragments.pop()
                text, shared = before.text + text, shared and before.shared
            fragments.append(Fragment(text, shared))
            leaning = not any(map(str.isalnum, text)) or (
                text.isascii() and text.strip().isalpha() and len(text.strip()) <= _LONGEST_LEANING_WORD
            )
        return fragments


def with_soft_edges(sound: Samples) -> Samples:
    """Two takes that are butted together click."""
    sound, edge = sound.copy(), _EDGE[: len(sound)]
    sound[: len(edge)] *= edge
    sound[len(sound) - len(edge) :] *= edge[::-1]
    return sound
