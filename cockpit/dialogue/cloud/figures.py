"""The numbers and grades in a text, so that the model's can be held against the manual's."""

import re
import unicodedata
from typing import NamedTuple

import cn2an
from text_to_num import alpha2digit

_UNITS = {
    "psi": "psi|pounds per square inch",
    "kpa": "kpa|kilopascals?|千帕",
    "bar": "bars?|巴",
    "km/h": "km ?/ ?h|kmph|kph|kilomet(?:re|er)s (?:per|an) hour|公里每小时|千米每小时",
    "mph": "mph|miles (?:per|an) hour",
    "nm": "n[· -]?m|newton[ -]?met(?:re|er)s?|牛·?米",
    "lb-ft": "lbf?s?[.· -]*ft|ft[.· -]*lbf?s?|(?:pound|foot)[ -](?:feet|foot|pounds?)",
    "lb": "lbs?|pounds?|磅",
    "tonne": "tonnes?|tons?|吨",
    "°f": "° ?f|degrees fahrenheit|fahrenheit|华氏度",
    "°c": "° ?c|degrees (?:celsius|centigrade)|celsius|摄氏度",
    "inch": "inch(?:es)?|英寸",
    "foot": "feet|foot|ft|英尺",
    "pint": "pints?|品脱",
    "week": "weeks?|周|个?星期",
    "day": "days?|天",
    "km": "kms?|kilomet(?:re|er)s?|公里|千米",
    "mile": "miles?|英里",
    "mm": "mm|millimet(?:re|er)s?|毫米",
    "cm": "cm|centimet(?:re|er)s?|厘米",
    "ml": "ml|毫升",
    "l": "l|lit(?:re|er)s?|升",
    "quart": "quarts?|qt",
    "gallon": "gallons?|加仑",
    "kg": "kg|kilograms?|kilos?|公斤|千克",
    "v": "v|volts?|伏",
    "month": "months?|个月",
    "year": "years?|年",
    "hour": "hours?|个?小时",
    "minute": "min(?:ute)?s?|分钟",
    "second": "sec(?:ond)?s?|秒",
    "octane": "octane|号",
}
_UNIT = "(?:" + "|".join(f"(?P<u{n}>{names})" for n, names in enumerate(_UNITS.values())) + ")(?![a-z])"
_PAGE = re.compile(r"\bpages? \d+(?:-\d+)?|第 ?[\d-]+ ?页|^\d\. ", re.MULTILINE)
_GRADE = re.compile(
    r"\d{1,2} ?w[ -]?\d\d\b|\bdot[ -]?\d(?:\.\d)?|\b(?:cr|lr) ?\d+|\b[a-z]{1,3}\d[a-z\d]*", re.ASCII
)
_SIGNED = r"((?:(?<![a-z\d)°])-)?\d+(?:\.\d+)?)"
_NUMBER = re.compile(rf"{_SIGNED}(?: ?(?:-|–|~|to|or|到|至) ?{_SIGNED})?[ -]?(?:{_UNIT})?")
_DIGITS = "零一二两三四五六七八九十百千万"
_IN_CHARACTERS = re.compile(
    rf"[{_DIGITS}]+(?:点[{_DIGITS}]+)?(?= ?(?:{_UNIT}|页))|[{_DIGITS}]{{2,}}(?:点[{_DIGITS}]+)?"
)
_SMALL = re.compile(rf"\b(?:one|two|three)(?= {_UNIT})")
_UPKEEP = re.compile(
    r"(?:engine|motor|synthetic|gearbox|your) oil|coolant|antifreeze|(?:brake|transmission|washer) fluid"
    r"|\bt[iy]res?\b|(?:wheel|lug) (?:nut|bolt)|spark plug|timing belt"
    r"|机油|冷却液|防冻液|制动液|刹车油|变速箱油|胎压|轮胎|火花塞|正时皮带"
)


class Figure(NamedTuple):
    value: str
    unit: str = ""


def figures_in(text: str) -> set[Figure]:
    text = _PAGE.sub(" ", _in_digits(text))
    figures = {Figure(re.sub("[ -]", "", grade)) for grade in _GRADE.findall(text)}
    for match in _NUMBER.finditer(_GRADE.sub(" ", text)):
        unit = list(_UNITS)[int(match.lastgroup[1:])] if match.lastgroup else ""
        figures |= {Figure(f"{float(number):.10g}", unit) for number in match.group(1, 2) if number}
    return figures


def unsupported(said: str, source: str) -> set[Figure]:
    """A number must have the manual's unit too. In a table, that may stand in the heading."""
    known, text = figures_in(source), _in_digits(source)
    values = {figure.value for figure in known}

    def supported(figure: Figure) -> bool:
        if not figure.unit:
            return figure.value in values
        in_heading = Figure(figure.value) in known and re.search(
            rf"(?<![a-z])(?:{_UNITS[figure.unit]})(?![a-z])", text
        )
        return figure in known or bool(in_heading)

    return {figure for figure in figures_in(said) if not supported(figure)}


def gives_upkeep_figure(words: str) -> bool:
    """For a reply whose question the device didn't take for one about the car."""
    if not _UPKEEP.search(words.casefold()):
        return False
    return any(figure.unit or not figure.value.replace(".", "").isdigit() for figure in figures_in(words))


def _in_digits(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{2,3}\b)", "", unicodedata.normalize("NFKC", text).casefold())
    text = _SMALL.sub(lambda word: str(["one", "two", "three"].index(word[0]) + 1), alpha2digit(text, "en"))
    text = re.sub(r"(\d+(?:\.\d+)?) ?万", lambda many: f"{float(many[1]) * 10_000:.10g}", text)
    return re.sub(r"(?:\bminus |零下 ?|−)(?=\d)", " -", _IN_CHARACTERS.sub(_as_digits, text))


def _as_digits(characters: re.Match[str]) -> str:
    try:
        return f"{cn2an.cn2an(characters[0], 'smart'):.10g}"
    except (ValueError, KeyError, IndexError):
        return characters[0]
