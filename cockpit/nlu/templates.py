"""Sentences with open slots, such as "play {keyword}", matched all at once. The first that fits wins."""

import re
from collections.abc import Mapping
from typing import NamedTuple, get_args

from cockpit.core.intents import MemoryKind, Slot
from cockpit.nlu.forms import Sentence
from cockpit.nlu.notation import Choice, as_pattern
from cockpit.nlu.text import OTHER_NUMBER, Alphabet

_DIGITS = "\0"
_LISTED = {"source": "\1", "category": "\2", "style": "\3", "station": "\4"}
"""Slots that take only listed names. Each character stands in until every file has added its names."""
_SLOT_PATTERNS = {"number": f"([{_DIGITS}]+)", "end": "()"} | {k: f"({v})" for k, v in _LISTED.items()}
_MEMORY = {"kind": (None, *get_args(MemoryKind))}
_ALLOWED: dict[str, dict[str, tuple[object, ...]]] = {
    "missing": {"slot": get_args(Slot)},
    "timers": {"action": ("list", "cancel")},
    "remember": {"kind": get_args(MemoryKind)},
    "recall": _MEMORY,
    "forget": _MEMORY,
}


class Match(NamedTuple):
    sentence: Sentence
    slots: dict[str, tuple[int, int]]
    rank: int


class Templates:
    def __init__(self) -> None:
        self._sources: list[str] = []
        self._groups = 0
        self._endings: dict[int, tuple[Sentence, list[tuple[str, int]]]] = {}
        self._pattern = re.compile("(?!)")

    def add(self, phrase: Choice, sentence: Sentence) -> None:
        """Raises ValueError with the cause."""
        if sentence.means == "call" and not sentence.tool:
            raise ValueError("makes a call, so it needs a tool")
        for name, allowed in _ALLOWED.get(sentence.means, {}).items():
            if sentence.arguments.get(name) not in allowed:
                raise ValueError(
                    f"needs the argument {name}, one of {', '.join(map(str, filter(None, allowed)))}"
                )
        slots: list[tuple[str, int]] = []

        def slot_pattern(name: str) -> str:
            self._groups += 1
            slots.append((name, self._groups))
            return _SLOT_PATTERNS.get(name, "(.+?)")

        # The empty group closes last, and so tells which sentence matched.
        self._sources.append(as_pattern(phrase, slot_pattern) + "()")
        self._groups += 1
        self._endings[self._groups] = (sentence, slots)

    def compile(self, alphabet: Alphabet, names: Mapping[str, Mapping[str, str]]) -> None:
        numerals = "".join(code for code, word in alphabet.words().items() if word.isdecimal())
        known = {
            _DIGITS: re.escape(f"{OTHER_NUMBER}{numerals}{''.join(names.get('digit', ()))}+,"),
            **{mark: "|".join(map(re.escape, names.get(kind, ()))) for kind, mark in _LISTED.items()},
        }
        self._pattern = re.compile("|".join(self._sources).translate(str.maketrans(known)))

    def match(self, spelling: str, start: int, end: int) -> Match | None:
        found = self._pattern.fullmatch(spelling, start, end)
        if found is None or found.lastindex is None:
            return None
        sentence, slots = self._endings[found.lastindex]
        spans: dict[str, tuple[int, int]] = {}
        for name, group in slots:
            if name == "end" and spans and found[group] is not None:
                first = next(iter(spans))
                spans[first] = (spans[first][0], found.end(group))
            elif found[group]:
                spans[name] = found.span(group)
        return Match(sentence, spans, found.lastindex)
