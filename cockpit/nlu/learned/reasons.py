"""Finds a plain command beside words that the grammar doesn't know, as in "close it, I'm getting wet"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cockpit.core.intents import Do
from cockpit.core.signals import ZONES
from cockpit.nlu.forms import Talk
from cockpit.nlu.frames import FOREIGN
from cockpit.nlu.names import NAME_SLOTS
from cockpit.nlu.parsing import Parse, Parser
from cockpit.nlu.tags import Token
from cockpit.nlu.text import PAUSE, Text

_MOST_TRIES = 7
_SHORTEST_REST = 2
_VERBS = frozenset({"verb", "set", "way", "cue"})
_OBJECTS = frozenset({"lacking", "rival", "aspect", "span"})
_ANOTHERS_SEAT = frozenset({*ZONES[1:], "behind"})
_NEVER_IN_A_REASON = frozenset({"when", "delay", "scrap", "correction", "quoting", "asked"})


class Split(NamedTuple):
    command: Parse
    rest: Text
    rest_leads: bool
    stands_apart: bool
    """A pause or an "and" lies between them."""


def split_off(text: Text, tokens: Sequence[Token], parser: Parser) -> Split | None:
    """At a pause if that will do, and otherwise with the longest command."""
    for cut, rest_leads, paused in list(dict.fromkeys(_cuts(text, tokens, parser)))[:_MOST_TRIES]:
        first, second = text.part(0, cut).trimmed(), text.part(cut, len(text.units)).trimmed()
        rest, words = (first, second) if rest_leads else (second, first)
        if len(rest.units) < _SHORTEST_REST - paused or not words.units or text.is_quoted(cut * rest_leads):
            continue
        command = parser.parse(words)
        named = any(
            slot in call.arguments for call in command.intents if isinstance(call, Do) for slot in NAME_SLOTS
        )
        # A name has no edges that a grammar could know.
        if not command.is_a_plain_request or (named and (PAUSE in words.units or not (paused or rest_leads))):
            continue
        joined = any(token.kind == "and" and cut in (token.start, token.end) for token in tokens)
        if not (paused or joined or _may_run_on(tokens, cut, rest_leads)):
            continue
        if _belong_together(parser.tokens(rest), parser.tokens(words), parser, command):
            continue
        if rest_leads and parser.grammar.is_talk("consequent", words.units):
            return None
        return Split(command, rest, rest_leads, paused or joined)
    return None


def _belong_together(rest: Sequence[Token], command: Sequence[Token], parser: Parser, parse: Parse) -> bool:
    """The rest holds the command's seat, its value, or the thing that it is about."""

    def values(tokens: Sequence[Token], kind: str) -> set[str]:
        return {token.value for token in tokens if token.kind == kind}

    reached = {call.arguments.get("zone") for call in parse.intents if isinstance(call, Do)}
    if values(command, "zone") <= {"them"} and values(rest, "zone") & _ANOTHERS_SEAT - reached:
        return True
    opening = [token.kind for token in rest if token.kind not in ("filler", "set", "way")][:2]
    if opening in (["to", "extreme"], ["to", "amount"]):
        return True
    # In 方向盘冰手，加热一下 the heating is the wheel's, and not a seat's.
    devices, controls = values(command, "device"), parser.grammar.controls
    only_parts = bool(devices) and all(controls[name].suffix and not controls[name].tool for name in devices)
    return only_parts and bool(values(rest, "device"))


def _may_run_on(tokens: Sequence[Token], cut: int, rest_leads: bool) -> bool:
    """With no pause. 外面太热了 is one remark, 放大地图 one request, and 孩子想开窗 a report."""
    before, after = [t for t in tokens if t.start < cut], [t for t in tokens if t.start >= cut]
    rest, command = (before, after) if rest_leads else (after, before)
    kinds = {token.kind for token in command}
    if kinds == {"cue"} or any(token.value == "wonder" for token in rest):
        # What follows a bare 播放 is its title, and 调低亮度要怎么调 is one question.
        return False
    if "feeling" in kinds or kinds.isdisjoint(_VERBS) or any(token.kind in _OBJECTS for token in rest):
        return False
    if not rest_leads or rest[-1].kind == "done":
        return True
    opens_well = command[0].kind in ("verb", "set", "please", "can", "cue") and command[0].value != "wish"
    return opens_well and rest[-1].kind not in ("please", "can", "to", "not")


def may_put_off(rest: Text, parser: Parser, leads: bool = False) -> bool:
    """Whatever a model thinks of them, these words may be a condition, a quotation or a second thought."""
    tokens = parser.tokens(rest)
    if any(token.kind in _NEVER_IN_A_REASON or token.value == "condition" for token in tokens):
        return True
    parts = [rest.without_pauses().units, *(part.split() for part in " ".join(rest.units).split(PAUSE))]
    kinds: tuple[Talk, ...] = ("puts_off",) if leads else ("puts_off", "retracts")
    return any(parser.grammar.is_talk(kind, part) for kind in kinds for part in parts)


def _cuts(text: Text, tokens: Sequence[Token], parser: Parser) -> Iterator[tuple[int, bool, bool]]:
    """Each is a place, whether the command comes after it, and whether a pause or a word marks it."""
    pauses = [token.start for token in tokens if token.kind == "pause" and token.end < len(text.units)]
    unknown = [
        place
        for place, token in enumerate(tokens)
        if token.kind in FOREIGN - {"cue"} or token.kind in ("me", "is")
    ]
    yield from ((pause, True, True) for pause in pauses[:2])
    yield from ((pause, False, True) for pause in pauses[::-1][:2])
    yield from (
        (t.start, False, True)
        for t in tokens[1:]
        if parser.grammar.is_talk("gives_a_reason", text.units[t.start :])
    )
    yield from ((token.end, True, False) for token in tokens[1:-1] if token.kind == "done")
    for step in range(3) if unknown else ():
        if (before := unknown[0] - step) > 0:
            yield tokens[before].start, False, False
        if (after := unknown[-1] + step) < len(tokens) - 1:
            yield tokens[after].end, True, False
