"""How Chinese characters sound, with no tones."""

import importlib.util
import json
import re
import unicodedata
from functools import cache
from pathlib import Path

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
def readings(unit: str) -> tuple[str, ...]:
    """The usual reading first. Anything but a Chinese character reads as itself."""
    listed = _table().get(str(ord(unit))) if len(unit) == 1 else None
    if listed is None:
        return (unit,)
    plain = unicodedata.normalize("NFD", listed).replace("u\u0308", "v").encode("ascii", "ignore").decode()
    return tuple(dict.fromkeys(plain.split(",")))[:2]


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
