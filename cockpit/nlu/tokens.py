"""Units to tokens: the fewest known words that cover the text, with numbers joined to their units."""

import itertools
from collections.abc import Iterator, Sequence

from cockpit.nlu.grammar import Grammar
from cockpit.nlu.numbers import clock_times_at, numbers_at
from cockpit.nlu.tags import Token

_UNKNOWN_COST = 2.5
_SECONDS = {"second": 1, "minute": 60, "quarter": 900, "hour": 3600}

_Step = tuple[int, float, tuple[Token, ...]]


def tokenise(units: Sequence[str], spelling: str, grammar: Grammar) -> list[Token]:
    best: dict[int, tuple[float, int, tuple[Token, ...]]] = {len(units): (0, len(units), ())}
    for start in reversed(range(len(units))):
        # Of equal readings, the one with the longer first word.
        end, cost, found = min(
            _steps(units, spelling, start, grammar), key=lambda step: (step[1] + best[step[0]][0], -step[0])
        )
        best[start] = (cost + best[end][0], end, found)
    tokens: list[Token] = []
    position = 0
    while position < len(units):
        _, position, found = best[position]
        for token in found:
            _append(tokens, token)
    for place, (token, following) in enumerate(itertools.pairwise(tokens)):
        if _is_misspelt_to(units, token, following):
            tokens[place] = Token("to", "", token.start, token.end)
    for place, token in enumerate(tokens):
        # With nothing to except, 除 is some other verb.
        if token.kind == "except" and all(later.kind in ("filler", "tail") for later in tokens[place + 1 :]):
            tokens[place] = Token("other", "", token.start, token.end)
    return tokens


def _steps(units: Sequence[str], spelling: str, start: int, grammar: Grammar) -> Iterator[_Step]:
    end = start + 1
    while end <= len(units) and (word := spelling[start:end]) in grammar.prefixes:
        if tags := grammar.words.get(word):
            # A filler gives way to a word that means something.
            cost = 1.1 if tags[0][0] == "filler" else 1
            yield end, cost, tuple(Token(kind, value, start, end) for kind, value in tags)
        end += 1
    for time in clock_times_at(units, start):
        yield time.end, 1, (time,)
    for number in numbers_at(units, start):
        yield number.end, 1.01, (number,)
    yield start + 1, _UNKNOWN_COST, (Token("other", "", start, start + 1),)


def _append(tokens: list[Token], token: Token) -> None:
    if token.kind == "share":
        token = token._replace(kind="amount", value="share", number=float(token.value))
    elif token.kind == "number":
        token = token._replace(kind="amount")
    while tokens:
        if _ends_a_duration(tokens, token):
            tokens.pop()
        if not (joined := _joined(tokens[-1], token)):
            break
        tokens.pop()
        token = joined
    tokens.append(token)


def _ends_a_duration(before: Sequence[Token], token: Token) -> bool:
    """As the minutes do in "2 hours and 30 minutes"."""
    if len(before) < 2 or before[-1].kind != "and" or before[-2].kind not in ("span", "delay"):
        return False
    return token.kind == "span" and _SECONDS[token.value] < _SECONDS[before[-2].value]


def _is_misspelt_to(units: Sequence[str], token: Token, following: Token) -> bool:
    """A recogniser writes "set it two twenty five"."""
    two = token[:2] == ("amount", "") and tuple(units[token.start : token.end]) == ("two",)
    return two and following.kind == "amount" and following.number > 2


def _joined(first: Token, second: Token) -> Token | None:
    def token(kind: str, value: str, number: float = 0) -> Token:
        return Token(kind, value, first.start, second.end, number)

    half = second.value == "share" and second.number == 50
    match first.kind, first.value, second.kind, second.value:
        case "other", _, "other", _:
            return token("other", "")
        case "amount", "" | "share", "unit", unit if unit in _SECONDS:
            return token("span", unit, first.number / (100 if first.value else 1) * _SECONDS[unit])
        case "amount", "", "to", "tenths":
            return token("amount", "percent", first.number * 10)
        case ("amount", "", "unit", unit) | ("amount", "degrees", "unit", "fahrenheit" | "degrees" as unit):
            return token("amount", unit, first.number)
        case "amount", "fahrenheit", "unit", "degrees":
            return token("amount", "fahrenheit", first.number)
        case "amount", "share", "unit", "degrees" if first.number in (50, 100, 200):
            return token("amount", "degrees", first.number / 100)
        case "amount", "share", "unit", "level" if first.number == 200:
            return token("amount", "level", 2)
        case "unit", "percent" | "level" | "fahrenheit", "amount", "":
            return token("amount", first.value, second.number)
        case "amount", "" | "degrees", "amount", "share" if half:
            return token("amount", first.value, first.number + 0.5)
        case "amount", "degrees", "amount", "" if second.number == 5:
            return token("amount", "degrees", first.number + 0.5)
        case "span" | "delay", _, "amount", "share" if half:
            return token(first.kind, first.value, first.number + _SECONDS[first.value] / 2)
        case ("to", "at", "when", "clock") | ("when", "clock", "after", _):
            return token("when", "clock", first.number + second.number)
        case "to", _, "when", "clock":
            # 开到八点 is until eight.
            return token("when", "clock", -1)
        case "span" | "delay", _, "span", _:
            return token(first.kind, second.value, first.number + second.number)
        case ("span" | "delay", unit, "after", _) | ("after", _, "span", unit):
            return token("delay", unit, first.number + second.number)
    return None
