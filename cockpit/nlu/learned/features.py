"""What the models see of some words: the words themselves, and what the grammar knows of each."""

import itertools
import zlib
from collections.abc import Iterable, Sequence

from cockpit.core.language import has_han
from cockpit.nlu.tags import Token
from cockpit.nlu.text import PAUSE, QUESTION_MARK

BUCKETS = 2**14
_STEM = 4
_WEIGHT_OF_A_DIRECTION = 3
_SILENT = ("pause", "asked", "filler", "tail")


def of_sentence(units: Sequence[str], tokens: Sequence[Token]) -> list[int]:
    """A recogniser's punctuation is its own, so none is looked at."""
    row = ["^", *(_plain(unit) for unit in units if unit not in (PAUSE, QUESTION_MARK)), "$"]
    sizes = (1, 2, 3) if any(map(has_han, units)) else (1, 2)
    grams = (" ".join(row[start : start + size]) for size in sizes for start in range(len(row) - size + 1))
    stems = (f"{unit[:_STEM]}-" for unit in row if len(unit) >= _STEM)
    tags = [f"{token.kind}.{token.value}" for token in tokens if token.kind not in _SILENT]
    # The embedding finds the device, and confuses on with off. These pairs don't.
    devices = [tag for tag in tags if tag.startswith("device")]
    pairs = (
        f"{device} {tag}"
        for device in devices
        for tag in tags
        if tag.startswith(("verb", "way", "too", "ask", "is"))
    )
    directions = [f"{copy} {way}" for way in directions_in(tokens) for copy in range(_WEIGHT_OF_A_DIRECTION)]
    return _hashed(
        [*grams, *stems, *directions, *tags, *pairs, *map(" ".join, itertools.pairwise(["^", *tags]))]
    )


def directions_in(tokens: Sequence[Token]) -> set[str]:
    """On, off, more or less. "Too fast" asks for less, and so does "not so fast"."""
    found = {token.value for token in tokens if token.kind == "verb" and token.value in ("on", "off")}
    inverted = any(token.kind in ("too", "not") for token in tokens)
    for token in (token for token in tokens if token.kind == "way"):
        is_a_feeling = any(other.kind == "feeling" and other.start == token.start for other in tokens)
        found.add("more" if (token.value in ("up", "more")) != (inverted and not is_a_feeling) else "less")
    return found


def of_each_unit(units: Sequence[str], tokens: Sequence[Token], label: str) -> list[list[int]]:
    """For telling which are a name."""
    kinds = {place: token.kind for token in tokens for place in range(token.start, token.end)}
    words = ["^", "^", "^", *map(_plain, units), "$", "$", "$"]
    tags = ["^", "^", "^", *(kinds[place] for place in range(len(units))), "$", "$", "$"]
    windows = ((0, 1), (-1, 0), (1, 2), (-2, -1), (2, 3), (-1, 1), (0, 2), (-2, 0), (1, 3), (-3, 0), (1, 4))
    return [
        _hashed(
            [
                label,
                f"{label} {words[place]}",
                *(
                    f"{a}:{b} {' '.join(row[place + a : place + b])}"
                    for row in (words, tags)
                    for a, b in windows
                ),
                *(f"<{word}" for word in words[max(3, place - 6) : place]),
            ]
        )
        for place in range(3, len(units) + 3)
    ]


def _plain(unit: str) -> str:
    return "0" if unit.isdecimal() else unit


def _hashed(features: Iterable[str]) -> list[int]:
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in features})
