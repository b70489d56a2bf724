"""How Chinese characters sound."""

import importlib.util
import json
import re
import unicodedata
from functools import cache
from pathlib import Path

from cockpit.core.language import has_han

_LETTERS_TO_A_SYLLABLE = 3.3
_INITIAL = re.compile(r"[zcs]h|[bpmfdtnlgkhjqxrzcsyw]|")
_MERGED_BY_ACCENTS = (("zh", "z"), ("ch", "c"), ("sh", "s"), ("ng", "n"))


@cache
def _table() -> dict[str, str]:
    # Importing pypinyin also loads its phrases, which takes ten times as long as this one table.
    spec = importlib.util.find_spec("pypinyin")
    assert spec and spec.origin
    table: dict[str, str] = json.loads((Path(spec.origin).parent / "pinyin_dict.json").read_bytes())
    return table


@cache
def toned(unit: str) -> tuple[tuple[str, str], ...]:
    """Each syllable with its tone's mark, the usual one first. Anything but a Chinese character is itself."""
    listed = _table().get(str(ord(unit))) if len(unit) == 1 else None
    if listed is None:
        return ((unit, ""),)
    marked = unicodedata.normalize("NFD", listed).replace("u\u0308", "v").split(",")
    return tuple((re.sub("[^a-z]", "", one), re.sub("[a-z]", "", one)) for one in marked)


@cache
def readings(unit: str) -> tuple[str, ...]:
    """The two commonest, with no tones."""
    return tuple(dict.fromkeys(syllable for syllable, _ in toned(unit)))[:2]


@cache
def blurred(syllable: str) -> str:
    """The same for the syllables that many accents don't tell apart."""
    for clear, merged in _MERGED_BY_ACCENTS:
        syllable = syllable.replace(clear, merged)
    return "l" + syllable[1:] if syllable.startswith("n") else syllable


@cache
def halves(syllable: str) -> tuple[str, str]:
    found = _INITIAL.match(syllable)
    initial = found[0] if found else ""
    return initial, syllable[len(initial) :]


def half_alike(one: str, other: str) -> bool:
    return any(a == b for a, b in zip(halves(one), halves(other), strict=True))


def syllables_in(text: str) -> float:
    """Roughly, in either language."""
    return sum(1 if has_han(c) or c.isdecimal() else c.isalpha() / _LETTERS_TO_A_SYLLABLE for c in text)
