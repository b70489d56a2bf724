"""Spells out digits, units and symbols, which no voice can read."""

import re
import unicodedata
from collections.abc import Callable

import cn2an
from num2words import num2words

from cockpit.core.language import Language

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]

_NUMBER = r"\d+(?:\.\d+)?"
# Seven digits in a row, groups joined by hyphens or spaces, a country code, or a leading zero.
# 500-1000 is a range.
_PHONE = (
    r"(?<![\d.])(?:\+\d[\d -]{5,}\d|(?:\d{3,4}[ -]){2}\d{4}|\d{3,4}-\d{7,8}|\d{3}-(?!\d\d00)\d{4}"
    r"|\d{7,}|0\d+)"
)
_TIME = r"(?<!\d)([01]?\d|2[0-3]):([0-5]\d)(?!\d)"
# Not a date, a tyre's size or "1/2/3".
_FRACTION = (
    r"(?<![\d./])(?:(\d{1,3}) +)?(1(?=/)|2(?=/[35])|3(?=/[458])|[57](?=/8))/([2-58]|10|16)(?![\d/]|\.\d)"
)
_MINUS = r"(?<![A-Za-z\d])[-−]"
_EMERGENCY = r"(11[0249]|12[02]|911|999|10\d{3}|12\d{3}|95\d{3})(?!\d)"

_EN_UNITS = {
    "km/h": "kilometers per hour",
    "mph": "miles per hour",
    "kWh": "kilowatt hours",
    "kW": "kilowatts",
    "km": "kilometers",
    "kPa": "kilopascals",
    "min": "minutes",
    "m": "meters",
    "°C": "degrees",
    "°F": "degrees Fahrenheit",
    "°": "degrees",
    "%": "percent",
}
_ZH_UNITS = {
    "km/h": "公里每小时",
    "mph": "英里每小时",
    "kWh": "千瓦时",
    "kW": "千瓦",
    "km": "公里",
    "kPa": "千帕",
    "min": "分钟",
    "m": "米",
    "°C": "度",
    "°F": "华氏度",
    "°": "度",
}


def spell_out(text: str, language: Language) -> str:
    # NFKC turns ℃, full-width digits and full-width punctuation into their plain forms.
    # It would also make 11⁄2 of 1½.
    text = (
        unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text)).replace("’", "'").replace("⁄", "/")
    )
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    for pattern, replacement in _MANDARIN if language == "zh" else _ENGLISH:
        text = re.sub(pattern, replacement, text)
    return re.sub(r" (?=[,.?!;:])", "", " ".join(text.split()))


def _units(names: dict[str, str], gap: str) -> _Rule:
    symbols = "|".join(map(re.escape, names))
    return rf"(?<=\d) ?({symbols})(?![A-Za-z])", lambda match: gap + names[match[1]]


def _zh_digits(digits: str, one: str = "一") -> str:
    return "".join(f"零{one}二三四五六七八九"[int(digit)] for digit in digits)


def _zh_number(number: str) -> str:
    whole, _, fraction = number.partition(".")
    spoken = str(cn2an.an2cn(int(whole))) if len(whole) <= 12 else _zh_digits(whole)
    return f"{spoken}点{_zh_digits(fraction)}" if fraction else spoken


def _zh_time(match: re.Match[str]) -> str:
    hour = "两" if int(match[1]) == 2 else _zh_number(match[1])
    minute = int(match[2])
    return f"{hour}点" + (f"{'零' if minute < 10 else ''}{_zh_number(match[2])}分" if minute else "")


def _phone_groups(number: str) -> list[str]:
    groups = re.findall(r"\d+", number)
    if len(groups) == 1 and len(groups[0]) >= 10:
        return [groups[0][:-8], groups[0][-8:-4], groups[0][-4:]]
    return groups


def _zh_phone(match: re.Match[str]) -> str:
    # On the telephone 1 is 幺, which can't be mistaken for 七.
    return ",".join(_zh_digits(group, one="幺") for group in _phone_groups(match[0]))


def _en_digits(digits: str) -> str:
    return " ".join(num2words(int(digit)) for digit in digits)


def _en_number(number: str) -> str:
    whole, _, fraction = number.partition(".")
    spoken = str(num2words(int(whole))) if len(whole) <= 12 else _en_digits(whole)
    spoken = spoken.replace(",", "").replace("-", " ")
    return f"{spoken} point {_en_digits(fraction)}" if fraction else spoken


def _en_time(match: re.Match[str]) -> str:
    minute = int(match[2])
    rest = "o'clock" if minute == 0 else f"{'oh ' if minute < 10 else ''}{_en_number(match[2])}"
    return f"{_en_number(match[1])} {rest} "


def _en_phone(match: re.Match[str]) -> str:
    return f" {', '.join(map(_en_digits, _phone_groups(match[0])))} "


def _en_fraction(match: re.Match[str]) -> str:
    whole, parts, of = match.groups()
    part = {"2": "half", "4": "quarter"}.get(of) or num2words(int(of), to="ordinal")
    return f"{whole} and " * bool(whole) + f"{parts} {part}" + "s" * (parts != "1")


def _zh_fraction(match: re.Match[str]) -> str:
    whole, parts, of = match.groups()
    return f"{whole}又" * bool(whole) + f"{_zh_number(of)}分之{_zh_number(parts)}"


_MANDARIN: tuple[_Rule, ...] = (
    (_FRACTION, _zh_fraction),
    (_TIME, _zh_time),
    (r"(?<!\d)\d{4}(?=年)", lambda match: _zh_digits(match[0])),
    (r"(?<![\d.])0(?=\d[月日号点])", ""),
    (_PHONE + r"(?!\d|\.\d)", _zh_phone),
    (rf"(?:(?<=拨打)|(?<=呼叫)|(?<=打给)) ?{_EMERGENCY}", _zh_phone),
    (r"(?<=[\d%]) ?[-~–] ?(?=\d)", "到"),
    _units(_ZH_UNITS, ""),
    (rf"{_MINUS}(?={_NUMBER} ?(?:摄氏)?度)", "零下"),
    (rf"{_MINUS}(?=\d)", "负"),
    (rf"({_NUMBER}) ?%", r"百分之\1"),
    (r"(?<![\d.第A-Za-z])2 ?(?=个|位|条|首|次|天|分钟|小时|秒|公里|米|人|扇|点)", "两"),
    (r"(?<=[A-Za-z])\d{3,}(?![\d.])", lambda match: _zh_digits(match[0], one="幺")),
    (rf" ?({_NUMBER}) ?", lambda match: _zh_number(match[1])),
    ("&", "和"),
)
_ENGLISH: tuple[_Rule, ...] = (
    (_FRACTION, _en_fraction),
    (_TIME, _en_time),
    (_PHONE + r"(?!\d|\.\d)", _en_phone),
    (rf"(?i)\b(call(?:ing)?|dial(?:l?ing)?) {_EMERGENCY}", lambda m: f"{m[1]} {_en_digits(m[2])}"),
    (r"(?<=[\d%]) ?[-~–] ?(?=\d)", " to "),
    _units(_EN_UNITS, " "),
    (r"(?<![\d.])(1 (?:kilometer|meter|mile|minute|degree))s\b", r"\1"),
    (rf"{_MINUS}(?=\d)", " minus "),
    (r"\b(\d{1,6})(?:st|nd|rd|th)\b", lambda match: str(num2words(int(match[1]), to="ordinal"))),
    (_NUMBER, lambda match: f" {_en_number(match[0])} "),
    ("&", " and "),
)
