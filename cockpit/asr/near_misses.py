"""Finds where a Mandarin transcript misses a hint by half a syllable, as 加入 misses 加热."""

from collections.abc import Sequence
from dataclasses import dataclass

from cockpit.core.language import has_han
from cockpit.core.syllables import halves, readings

# Numbers, negations, places and directions decide what a command does: 主驾 must not become 副驾.
_DECISIVE = set("零一二两三四五六七八九十百千万半" + "不别没勿" + "主副前后左右内外" + "上下高低升降开关")


@dataclass(frozen=True)
class NearMiss:
    text: str
    """The whole transcript, with the hint in place."""
    length: int
    """Of the hint. The longer it is, the less likely that it came so close by chance."""


def near_misses(text: str, hints: Sequence[str]) -> list[NearMiss]:
    """Longest hint first. Words that are a hint already are never touched."""
    words = sorted({hint for hint in hints if len(hint) > 1 and all(map(has_han, hint))}, key=_longest_first)
    settled = {index for index, character in enumerate(text) if character in _DECISIVE}
    for word in words:
        for start in range(len(text)):
            if text.startswith(word, start):
                settled.update(range(start, start + len(word)))

    found: dict[str, NearMiss] = {}
    for word in words:
        for start in range(len(text) - len(word) + 1):
            wrong = [offset for offset, character in enumerate(word) if text[start + offset] != character]
            if len(wrong) == 1 and (index := start + wrong[0]) not in settled:
                meant = word[wrong[0]]
                if meant not in _DECISIVE and _alike(text[index], meant):
                    repaired = text[:index] + meant + text[index + 1 :]
                    found.setdefault(repaired, NearMiss(repaired, len(word)))
    return list(found.values())


def _longest_first(word: str) -> tuple[int, str]:
    return -len(word), word


def _alike(heard: str, meant: str) -> bool:
    both = (halves(readings(character)[0]) for character in (heard, meant))
    return has_han(heard) and any(a and a == b for a, b in zip(*both, strict=True))
