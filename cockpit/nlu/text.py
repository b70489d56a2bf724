"""Text as a row of units: a Chinese character, a word, a run of digits or a pause."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import opencc

_TO_SIMPLIFIED = opencc.OpenCC("t2s")
_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ"
_UNIT = re.compile(
    rf"[{_LETTERS}]+(?:['’‘`ʼ][{_LETTERS}]+)*|[0-9]+(?:,[0-9]{{3}}(?![0-9]))*|(?<=[0-9])\.(?=[0-9])"
    rf"|(?<![0-9{_LETTERS}])[-−+](?=[0-9])|(?<=[0-9])[/:](?=[0-9])|(?P<pause>[,.!?;:。、…—\n][,.!?;:。、…—\s]*)|[%°]|[^\W_]"
)
_CONTRACTION = re.compile("['’‘`ʼ][sS]$")
_QUOTATION = re.compile(
    r"""["“「『《][^"”」』》]*["”」』》]?|(?<![\w])['‘](?:(?<=\w)['’](?=\w)|[^'’])+['’]"""
)
_ONE_AS_A_WORD = re.compile(r"(?<![\d.])1(?:点(?![\d半钟零一二三四五六七八九十])|[些下首曲半会直起样])")
"""A recogniser writes 一 as a digit even where it counts nothing."""
_SILENT = str.maketrans("−", "-", "'’‘`ʼ,")

MAX_CHARACTERS = 300
PAUSE, QUESTION_MARK = ",", "?"
OTHER_WORD, OTHER_NUMBER = "\ue000", "\ue001"
_FIRST_CODE = 0xE002


def _unit(found: re.Match[str]) -> str:
    if found["pause"]:
        return QUESTION_MARK if "?" in found[0] else PAUSE
    return found[0].translate(_SILENT).lower()


def simplified(text: str) -> str:
    converted: str = _TO_SIMPLIFIED.convert(text)
    return converted if len(converted) == len(text) else text


def units_of(phrase: str) -> list[str]:
    return [_unit(found) for found in _UNIT.finditer(simplified(unicodedata.normalize("NFKC", phrase)))]


@dataclass(frozen=True)
class Text:
    written: str
    units: Sequence[str]
    spans: Sequence[tuple[int, int]]

    @classmethod
    def of(cls, raw: str, spoken: bool = False) -> "Text":
        seen = "".join(c if c.isprintable() else " " * c.isspace() for c in raw.replace("\n", ","))
        written = unicodedata.normalize("NFKC", seen)
        plain = simplified(written)
        found = list(_UNIT.finditer(plain))
        # A recogniser picks the script at random, but someone who types a name means it.
        units = ["一" if _ONE_AS_A_WORD.match(plain, f.start()) else _unit(f) for f in found]
        return cls(plain if spoken else written, units, [f.span() for f in found])

    @property
    def as_said(self) -> str:
        return self.written[self.spans[0][0] :] if self.spans else ""

    def uncontracted(self, is_device: Callable[[str], bool]) -> "Text":
        """Without its apostrophe, "the window's open" would be a command about all the windows."""
        units, spans = list(self.units), list(self.spans)
        for place in reversed(range(len(units))):
            start, end = spans[place]
            if _CONTRACTION.search(self.written[start:end]) and is_device(stem := units[place][:-1]):
                units[place : place + 1] = stem, "is"
                spans[place : place + 1] = (start, end - 2), (end - 2, end)
        return replace(self, units=units, spans=spans)

    def is_quoted(self, place: int) -> bool:
        opening = self.spans[place][0]
        return any(found.start() < opening < found.end() for found in _QUOTATION.finditer(self.written))

    def part(self, start: int, end: int) -> "Text":
        return replace(self, units=self.units[start:end], spans=self.spans[start:end])

    def without_pauses(self) -> "Text":
        kept = [place for place, unit in enumerate(self.units) if unit not in (PAUSE, QUESTION_MARK)]
        return replace(self, units=[self.units[n] for n in kept], spans=[self.spans[n] for n in kept])

    def trimmed(self) -> "Text":
        """Without the pauses at either end. A closing question mark is kept."""
        start = int(bool(self.units) and self.units[0] in (PAUSE, QUESTION_MARK))
        return self.part(start, len(self.units) - (bool(self.units) and self.units[-1] == PAUSE))

    def quote(self, start: int, end: int) -> str:
        """The speaker's own words."""
        if start >= end:
            return ""
        words = self.written[self.spans[start][0] : self.spans[end - 1][1]]
        return " ".join(re.sub('[《》“”"「」]', " ", words).split())


class Alphabet:
    """Gives each word one character, so that both languages are matched as plain strings."""

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self._learnt: dict[str, str] = {}

    def learn(self, phrase: str) -> str:
        if phrase not in self._learnt:
            units = units_of(phrase)
            for unit in units:
                if len(unit) > 1 or unit.isdecimal():
                    self._words[self._codes.setdefault(unit, chr(_FIRST_CODE + len(self._codes)))] = unit
            self._learnt[phrase] = self.spell(units)
        return self._learnt[phrase]

    def spell(self, units: Iterable[str]) -> str:
        return "".join(self._codes.get(unit) or _uncoded(unit) for unit in units)

    def units(self, spelling: str) -> tuple[str, ...]:
        return tuple(self._words.get(code, code) for code in spelling)

    def words(self) -> dict[str, str]:
        """Each code's word."""
        return self._words


def _uncoded(unit: str) -> str:
    if unit.isdecimal():
        return OTHER_NUMBER
    return unit if len(unit) == 1 else OTHER_WORD
