"""The notation of phrases: `a|b`, `(a|b)`, `[optional]`, `<list>` and `{slot}`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from cockpit.nlu.text import Alphabet

MAX_EXPANSIONS = 20_000
_MAX_DEPTH = 20
_PIECE = re.compile(r"[()\[\]|]|<\w+>|\{\w+\}|[<>{}]|[^()\[\]|<>{}]+")
_CLOSER = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Choice:
    options: tuple[tuple["str | Slot | Choice", ...], ...]


def parse(phrase: str, lists: Mapping[str, Choice], alphabet: Alphabet) -> Choice:
    """Raises ValueError with the cause."""
    return _choice(iter(_PIECE.findall(phrase)), "", lists, alphabet, 0)


def _choice(
    pieces: Iterator[str], closer: str, lists: Mapping[str, Choice], alphabet: Alphabet, depth: int
) -> Choice:
    if depth > _MAX_DEPTH:
        raise ValueError(f"has brackets nested deeper than {_MAX_DEPTH}")
    options: list[list[str | Slot | Choice]] = [[]]
    for piece in pieces:
        if piece == closer:
            break
        if piece == "|":
            options.append([])
        elif piece in _CLOSER:
            options[-1].append(_choice(pieces, _CLOSER[piece], lists, alphabet, depth + 1))
        elif piece in (")", "]", "<", ">", "{", "}"):
            raise ValueError(f"has a stray {piece}")
        elif piece[0] == "<":
            if piece[1:-1] not in lists:
                raise ValueError(f"uses {piece}, which no list above defines")
            options[-1].append(lists[piece[1:-1]])
        elif piece[0] == "{":
            options[-1].append(Slot(piece[1:-1]))
        elif spelt := alphabet.learn(piece):
            options[-1].append(spelt)
    else:
        if closer:
            raise ValueError(f"lacks a closing {closer}")
    return Choice((*map(tuple, options), *([()] if closer == "]" else [])))


def expand(choice: Choice) -> list[str]:
    """Every way of saying it."""
    ways: list[str] = []
    for option in choice.options:
        starts = [""]
        for part in option:
            if isinstance(part, Slot):
                raise ValueError(f"has the slot {{{part.name}}}, which only a sentence may have")
            ends = [part] if isinstance(part, str) else expand(part)
            if len(ways) + len(starts) * len(ends) > MAX_EXPANSIONS:
                raise ValueError(f"stands for more than {MAX_EXPANSIONS:,} phrases")
            starts = [start + end for start in starts for end in ends]
        ways += starts
    return ways


def as_pattern(choice: Choice, slot_pattern: Callable[[str], str]) -> str:
    def piece(part: str | Slot | Choice) -> str:
        if isinstance(part, str):
            return re.escape(part)
        return slot_pattern(part.name) if isinstance(part, Slot) else as_pattern(part, slot_pattern)

    return "(?:" + "|".join("".join(map(piece, option)) for option in choice.options) + ")"


def literals(choice: Choice) -> Iterator[str]:
    for part in (part for option in choice.options for part in option):
        yield from [part] if isinstance(part, str) else literals(part) if isinstance(part, Choice) else ()


def barest_ways(choice: Choice, most: int = 100) -> list[tuple[str, bool]]:
    """With nothing optional, and only as far as the first slot. The flag says that a slot follows."""
    ways: list[tuple[str, bool]] = []
    for option in choice.options:
        starts = [("", False)]
        for part in option:
            if isinstance(part, Choice):
                ends = [("", False)] if () in part.options else barest_ways(part, most)
            else:
                ends = [(part, False)] if isinstance(part, str) else [("", True)]
            longer = (
                (start, True) if cut else (start + end, slot) for start, cut in starts for end, slot in ends
            )
            starts = list(dict.fromkeys(longer))[:most]
        ways += starts
    return ways
