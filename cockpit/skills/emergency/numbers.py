"""Finds the car's emergency numbers, however they are spelt: 911, 9-1-1, "triple nine", 幺二零."""

from collections.abc import Sequence

from cockpit.core.signals import Profile
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.sounds import sound_of
from cockpit.nlu.text import PAUSE

MARK = "#"
_BETWEEN_DIGITS = (PAUSE, ".", "/", ":")
_REPEATS = {"double": 2, "triple": 3}
_LETTERS = {"zh": {"e": "1", "i": "1"}, "en": {}}
"""A recogniser that knows both languages may write 一 as the English letter that sounds like it."""
_LONGEST = 8
_ANOTHER_NUMBER = 3
"""So many more digits make it the start of an ordinary number."""


class Digits:
    def __init__(self, grammar: Grammar, profile: Profile) -> None:
        words = grammar.alphabet.words()
        self._numbers = profile.emergency_numbers
        self._named = {words.get(code, code): digit for code, digit in grammar.names.get("digit", {}).items()}
        self._sounded = {sound_of(word): digit for word, digit in self._named.items()}
        self._sounded |= _LETTERS[grammar.language]

    def marked(self, units: Sequence[str], by_sound: bool) -> tuple[list[str], dict[int, str]]:
        """The units with each emergency number as one MARK, and the number at each such place."""
        digits = self._digits(units, by_sound)
        marked: list[str] = []
        numbers: dict[int, str] = {}
        start = 0
        while start < len(units):
            follows_a_digit = start and units[start - 1].isdecimal() and marked[-1] != MARK
            found = self._number_at(units, digits, start) if digits[start] and not follows_a_digit else None
            if found:
                numbers[len(marked)] = found[0]
            marked.append(MARK if found else units[start])
            start = found[1] if found else start + 1
        return marked, numbers

    def _digits(self, units: Sequence[str], by_sound: bool) -> list[str]:
        """Each unit's digits, or nothing."""

        def digit_of(unit: str) -> str:
            if unit.isascii() and unit.isdecimal():
                # A recogniser loses count of a repeated digit: 九九九 comes out as 9999.
                return unit[:3] if by_sound and len(unit) == 4 and len(set(unit)) == 1 else unit
            return self._sounded.get(sound_of(unit), "") if by_sound else self._named.get(unit, "")

        named = list(map(digit_of, units))
        return [
            following * (_REPEATS[digit] - 1) * following.isdecimal() if digit in _REPEATS else digit
            for digit, following in zip(named, [*named[1:], ""], strict=False)
        ]

    def _number_at(self, units: Sequence[str], digits: Sequence[str], start: int) -> tuple[str, int] | None:
        end = start
        while end < min(len(units), start + 3 * _LONGEST) and (digits[end] or units[end] in _BETWEEN_DIGITS):
            end += 1
        for stop in range(start + 1, min(end, start + _LONGEST) + 1):
            if (number := "".join(digits[start:stop])) in self._numbers:
                more = "".join(digits[stop:end]).replace(number, "")
                # In "call 911 two people are hurt", the two is no part of the number.
                alone = not more or (len(more) < _ANOTHER_NUMBER and end < len(units))
                return (number, stop) if alone else None
        return None
