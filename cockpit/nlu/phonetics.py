"""Spells words by their sound, so that the edit distance between two says how easily they are confused."""

import itertools
import re
from collections.abc import Sequence
from functools import lru_cache

from cockpit.core.language import Language, has_han
from cockpit.core.syllables import halves, toned
from cockpit.nlu.sounds import sound_of

# Where the mouth closes, then how: plain, with a puff, with a hiss, or through the nose.
_INITIALS = dict(
    pair.split(":")
    for pair in (
        *("b:P_", "p:P'", "f:P~", "m:PN", "d:T_", "t:T'", "n:TN", "l:TN", "r:SN", "g:K_", "k:K'", "h:K~"),
        *("z:S_", "c:S'", "s:S~", "zh:S_", "ch:S'", "sh:S~", "j:J_", "q:J'", "x:J~", "y:i", "w:u", ":"),
    )
)
LETTERS_TO_A_SOUND = 2
"""A tone is one letter, so a wrong one counts for half."""
_MOST_READINGS = 4
_ZH_DIGITS = "零一二三四五六七八九"
_EN_ONES = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_EN_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def as_heard(units: Sequence[str], language: Language) -> str:
    return "".join(_ways(part)[0] for unit in units for part in said(unit, language))


def ways_to_say(units: Sequence[str], language: Language) -> list[str]:
    """A character may have two readings, and its word doesn't say which."""
    ways = itertools.product(*(_ways(part) for unit in units for part in said(unit, language)))
    return ["".join(way) for way in itertools.islice(ways, _MOST_READINGS)]


def said(unit: str, language: Language) -> list[str]:
    """A number below 100 in words, and anything else as it is."""
    if not (unit.isdecimal() and len(unit) <= 2):
        return [unit]
    tens, ones = divmod(int(unit), 10)
    if language == "zh":
        return [
            *_ZH_DIGITS[tens] * (tens > 1),
            *"十" * (tens > 0),
            *_ZH_DIGITS[ones] * bool(ones or not tens),
        ]
    return [_EN_ONES[int(unit)]] if tens < 2 else [_EN_TENS[tens - 2], *[_EN_ONES[ones]] * (ones > 0)]


@lru_cache(maxsize=16_384)
def _ways(unit: str) -> tuple[str, ...]:
    if not has_han(unit):
        return (_doubled(sound_of(unit)),)
    return tuple(
        dict.fromkeys(_doubled(_syllable(syllable)) + (tone or "0") for syllable, tone in toned(unit))
    )[:2]


def _syllable(pinyin: str) -> str:
    initial, final = halves(pinyin)
    # Many accents have one nasal ending, and "yi" and "wu" are bare vowels.
    return re.sub(r"(.)\1", r"\1", _INITIALS[initial] + final.replace("ng", "n"))


def _doubled(sounds: str) -> str:
    return "".join(sound * LETTERS_TO_A_SOUND for sound in sounds)
