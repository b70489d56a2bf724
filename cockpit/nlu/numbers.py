"""Numbers as people say them: 二十三点五, 两三, 三分之一, "twenty point five", 3/4."""

import re
from collections.abc import Iterator, Sequence

from text_to_num import text2num

from cockpit.nlu.tags import Token

_DIGITS = {**{c: n for n, c in enumerate("零一二三四五六七八九")}, "两": 2, "〇": 0}
_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_ENGLISH = re.compile(
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    "|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_MINUS = ("-", "负", "minus", "negative")
_POINT = (".", "点", "point")
_BEFORE_POINTS = ("高", "低", "大", "小", "加", "减", "到", "成")
"""调高两点 is by two points."""
_LONGEST = 8

DAY = 24 * 60
_NAMED_TIMES = {"noon": 12 * 60, "midday": 12 * 60, "midnight": 0}
_AROUND_THE_HOUR: dict[tuple[str, ...], int] = {
    ("half", "past"): 30,
    ("quarter", "past"): 15,
    ("quarter", "to"): -15,
}
_HALF_BEFORE = {
    **dict.fromkeys(("凌晨", "早上", "早晨", "上午"), "am"),
    **dict.fromkeys(("下午", "傍晚"), "pm"),
    **dict.fromkeys(("晚上", "今晚", "夜里"), "night"),
    "中午": "noon",
}
_HALF_AFTER: dict[tuple[str, ...], str] = {
    **dict.fromkeys((("am",), ("a", "m"), ("a", ",", "m"), ("in", "the", "morning")), "am"),
    **dict.fromkeys((("pm",), ("p", "m"), ("p", ",", "m"), ("this", "afternoon"), ("this", "evening")), "pm"),
    ("tonight",): "night",
    ("oclock",): "",
}


def numbers_at(units: Sequence[str], start: int) -> Iterator[Token]:
    """Each number that could begin here. A fraction is a share, in percent."""
    sign, first = (-1, start + 1) if units[start] in _MINUS else (1, start)
    for whole, end in _integers(units, first):
        yield Token("number", "", start, end, sign * whole)
        if end < len(units) and units[end] in _POINT:
            for decimals, last in _integers(units, end + 1):
                leading = "0" * (units[end + 1][0] in "0零" and decimals > 0)
                yield Token("number", "", start, last, sign * float(f"{whole}.{leading}{decimals}"))
        if "".join(units[end : end + 2]) == "分之" and whole:
            for above, last in _integers(units, end + 2):
                yield Token("amount", "share", start, last, 100 * above / whole)
        if "".join(units[end : end + 1]) == "/":
            for below, last in _integers(units, end + 1):
                yield Token("amount", "share", start, last, 100 * whole / (below or 1))


def clock_times_at(units: Sequence[str], start: int) -> Iterator[Token]:
    """A token's number is the minute of the day, with a DAY added where it may be in either half."""
    if units[start] in _NAMED_TIMES:
        yield Token("when", "clock", start, start + 1, _NAMED_TIMES[units[start]])
    half = _HALF_BEFORE.get("".join(units[start : start + 2]), "")
    for hour, minute, end, marked in _times(units, start + 2 * bool(half)):
        after = (words for words in _HALF_AFTER if tuple(units[end : end + len(words)]) == words)
        words = next(after, ())
        if marked or words:
            yield Token(
                "when",
                "clock",
                start,
                end + len(words),
                _minute(hour, minute, half or _HALF_AFTER.get(words, "")),
            )


def _minute(hour: int, minute: int, half: str) -> int:
    if hour > 12 or hour == 0:
        return (60 * hour + minute) % DAY
    # 晚上十二点 is midnight, and 中午一点 is after noon.
    late = half == "pm" or (half == "night" and 4 < hour < 12) or (half == "noon" and hour not in (10, 11))
    return (60 * (hour % 12 + 12 * late) + minute) % DAY + DAY * (not half)


def _times(units: Sequence[str], start: int) -> Iterator[tuple[int, int, int, bool]]:
    """Hour, minute, end, and if it must be a time. 一点 is "a bit", and 二十三点五 a decimal."""
    if (offset := _AROUND_THE_HOUR.get(tuple(units[start : start + 2]))) is not None:
        yield from ((hour, offset, end, True) for hour, end in _integers(units, start + 2) if hour <= 12)
    for hour, end in _integers(units, start):
        mark = "".join(units[end : end + 1])
        if hour > 24:
            continue
        if mark not in (":", "点"):
            yield hour, 0, end, False
            yield from ((hour, minute, last, False) for minute, last in _integers(units, end) if minute < 60)
            continue
        first = end + 1 + ("".join(units[end + 1 : end + 2]) == "过")
        for minute, last in _integers(units, first):
            unit = "".join(units[last : last + 1])
            if minute < 60 and (mark == ":" or unit in ("分", "刻") or minute >= 10):
                yield hour, minute * (15 if unit == "刻" else 1), last + (unit in ("分", "刻")), True
        if mark == "点" and (word := "".join(units[end + 1 : end + 2])) in ("半", "钟", "整", "多"):
            yield hour, 30 * (word == "半"), end + 2, True
        elif mark == "点" and "".join(units[start - 1 : start]) not in _BEFORE_POINTS:
            yield hour, 0, end + 1, hour != 1 or "".join(units[start - 2 : start]) in _HALF_BEFORE


def _integers(units: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    if start < len(units) and units[start].isascii() and units[start].isdecimal():
        yield int(units[start][:12]), start + 1
        return
    for end in range(start + 1, min(len(units), start + _LONGEST) + 1):
        last = units[end - 1]
        if last in _DIGITS or last in _PLACES:
            value = _mandarin(units[start:end])
        elif _ENGLISH.fullmatch(last):
            value = _english(units[start:end])
        elif last == "and" and units[end - 2] == "hundred":
            continue
        else:
            return
        if value is not None:
            yield value, end


def _english(words: Sequence[str]) -> int | None:
    try:
        return int(text2num(" ".join(words), "en"))
    except ValueError:
        return None


def _mandarin(characters: Sequence[str]) -> int | None:
    if all(character in _DIGITS for character in characters):
        digits = [_DIGITS[character] for character in characters]
        # Two neighbours are an estimate: 两三 is two or three, never 23.
        if len(digits) == 2 and digits[1] == digits[0] + 1:
            return digits[0]
        return int("".join(map(str, digits)))
    total, digit, place = 0, None, 100_000
    for character in characters:
        if character in _PLACES and _PLACES[character] < place:
            place = _PLACES[character]
            total, digit = total + (digit or 1) * place, None
        elif character in _DIGITS and not digit:
            digit = _DIGITS[character]
        elif _DIGITS.get(character) != (digit or 0) + 1:
            return None
    # 一百二 is 120.
    shortened = place >= 100 and "零" not in characters
    return total + (digit or 0) * (place // 10 if shortened else 1)
