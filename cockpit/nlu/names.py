"""Finds the edges of a name among the words that a slot has taken, or the one that is picked from a list."""

from collections.abc import Sequence
from typing import NamedTuple

from cockpit.core.intents import Context, Do
from cockpit.nlu.forms import Talk
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text, units_of

NAME_SLOTS = ("poi_name", "poi_category", "keyword", "contact")
_AROUND_A_CHOICE = 3
"""Units that may come before the name of one, as in "go to"."""
_NEAR = 3

_Span = tuple[int, int]


class Name(NamedTuple):
    span: _Span
    wish: _Span | None
    """Words after it that ask for more, such as "avoiding the bridge"."""
    any_of_its_kind: bool
    """It is "a hotel" or "the nearest hotel", so there is a search to make."""


def name_in(text: Text, span: _Span, slot: str, grammar: Grammar) -> Name:
    (start, end), units, wish = span, text.units, None

    def opening_of_tail(kind: Talk) -> int | None:
        return next((cut for cut in range(start + 1, end) if grammar.is_talk(kind, units[cut:end])), None)

    if slot != "keyword" and (cut := opening_of_tail("wish_after_a_name")):
        wish, end = (cut, end), cut
    is_a_place = slot.startswith("poi")
    kinds: tuple[Talk, ...] = ("after_a_name", "after_a_place") if is_a_place else ("after_a_name",)
    while slot == "keyword" and (
        cut := next(
            (n for n in range(start + 1, end) if grammar.is_talk("before_a_title", units[start:n])), 0
        )
    ):
        start = cut
    while cut := next(filter(None, map(opening_of_tail, kinds)), None):
        end = cut
    heads = (cut for cut in range(end - 1, start, -1) if grammar.is_talk("before_a_place", units[start:cut]))
    start = next(heads, start) if is_a_place else start
    around = (units[max(0, start - _NEAR) : start], units[end:][:_NEAR])
    return Name(
        (start, end), wish, is_a_place and any(grammar.is_talk("any_of_its_kind", part) for part in around)
    )


def picked(units: Sequence[str], grammar: Grammar, context: Context) -> Do | None:
    """By its place in the list, by its whole name, or by a part of the name that no other has."""
    choices, units = context.choices, [unit for unit in units if unit not in (PAUSE, QUESTION_MARK)]
    if not (choices and units):
        return None
    if place := grammar.name_of("pick", units):
        index = len(choices) - 1 if place == "last" else int(place) - 1
        return choices[index] if index < len(choices) else None
    if any(("not", "") in grammar.words.get(grammar.alphabet.spell([unit]), ()) for unit in units):
        return None
    names = [units_of(str(c.arguments.get("poi_name") or c.arguments.get("contact", ""))) for c in choices]
    for choice, name in zip(choices, names, strict=True):
        if name and units[-len(name) :] == name and len(units) <= len(name) + _AROUND_A_CHOICE:
            return choice
    said = " ".join(unit for unit in units if grammar.name_of("pronoun", [unit]) is None)
    fitting = [c for c, name in zip(choices, names, strict=True) if f" {said} " in f" {' '.join(name)} "]
    return fitting[0] if len(fitting) == 1 and len(said) > 1 else None
