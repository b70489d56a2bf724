"""Tells a reply that is all the car's own wording from one that holds a name, a place or a number."""

import itertools
import re
from collections.abc import Iterator

from cockpit.agent.rulebook import Rulebook
from cockpit.agent.warm_phrases import shared_words

_UNIT = re.compile(r"\d+(?:\.\d+)?|[a-z']+|\w")


class OwnWords:
    """Only such a reply is cached as sound, so a new skill can't leave anything personal there."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._stretches = {_units(stretch) for stretch in (*shared_words(rulebook), *_wording(rulebook))}
        self._longest = max(map(len, self._stretches))

    def cover(self, text: str) -> bool:
        units, reached = _units(text), {0}
        # A phone number is read out digit by digit, and each digit is also a fan's level.
        if any(one.isdecimal() and other.isdecimal() for one, other in itertools.pairwise(units)):
            return False
        for start in range(len(units)):
            if start in reached:
                ends = range(start + 1, min(start + self._longest, len(units)) + 1)
                reached.update(end for end in ends if units[start:end] in self._stretches)
        return len(units) in reached


def _wording(rulebook: Rulebook) -> Iterator[str]:
    templates = [text for phrase in rulebook.policy.phrases.values() for text in phrase.values()]
    templates += (text for ways in rulebook.scenes.values() for way in ways for text in way.say.values())
    for book in rulebook.books.values():
        for table in (book.phrases, *book.kinds.values(), *book.devices.values()):
            templates += table.values()
    for template in templates:
        yield from re.split(r"\{\w+\}", template)


def _units(text: str) -> tuple[str, ...]:
    return tuple(_UNIT.findall(text.casefold()))
