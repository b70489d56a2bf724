"""Utterances that only answer: yes, no, stop, a place from a list, or what was just asked for."""

from collections.abc import Sequence

from cockpit.core.intents import Answer, Context, Do, Intent, Later, Stop
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.services import Services
from cockpit.nlu.tags import Token
from cockpit.nlu.text import PAUSE, QUESTION_MARK, Text

_LONGEST_ANSWER = 14
_LONGEST_NAME = 16
_SLOTS = {"destination": "poi_name", "contact": "contact", "number": "number"}
_NEVER_IN_A_NAME = ("ask", "query", "guard", "not", "me", "scrap")


def plain_answer(spelling: str, grammar: Grammar, spoken: bool) -> Intent | None:
    """Yes, no or stop, if every word of the utterance says so."""
    asked = QUESTION_MARK in spelling
    words = spelling.replace(PAUSE, "").replace(QUESTION_MARK, "")
    if len(words) > _LONGEST_ANSWER:
        return None
    readings: dict[int, set[frozenset[str]]] = {0: {frozenset()}}
    for end in range(1, len(words) + 1):
        readings[end] = {
            kinds | {kind}
            for start in range(end)
            if (kind := grammar.whole.get(words[start:end]))
            for kinds in readings[start]
        }
    found = {kinds - {"polite", "wake"} for kinds in readings[len(words)]}
    if stops := [kinds for kinds in found if "stop" in kinds]:
        # "No, stop" is a stop, and "don't stop" is not.
        meant = PAUSE in spelling or any("no" not in kinds for kinds in stops)
        return Stop() if meant and (spoken or not asked) else None
    # 不确定 holds a yes, and 好吧算了 ends in a no.
    if any("no" in kinds for kinds in found):
        return None if asked else Answer(False)
    return Answer(True) if found == {frozenset({"yes"})} and not asked else None


def chosen_place(text: Text, grammar: Grammar, context: Context) -> Do | None:
    units = [unit for unit in text.units if unit != PAUSE]
    if not context.choices:
        return None
    if place := grammar.name_of("pick", units):
        index = len(context.choices) - 1 if place == "last" else int(place) - 1
        return context.choices[index] if index < len(context.choices) else None
    for choice in context.choices:
        name = list(Text.of(str(choice.arguments.get("poi_name", ""))).units)
        if (
            name
            and units[-len(name) :] == name
            and len(units) <= len(name) + 3
            and not _refuses(units, grammar)
        ):
            return choice
    return None


def _refuses(units: Sequence[str], grammar: Grammar) -> bool:
    return any(("not", "") in grammar.words.get(grammar.alphabet.spell([unit]), ()) for unit in units)


def supplied(tokens: Sequence[Token], services: Services) -> Intent | None:
    """A bare name, number or time, given because we asked for it."""
    missing = services.context.missing
    if not (missing and missing.partial and tokens):
        return None
    if missing.slot == "time":
        time = next((token for token in tokens if token.kind in ("delay", "span")), None)
        return Later((missing.partial,), after_s=time.number) if time else None
    words = [token for token in tokens if token.kind not in ("tail", "asked", "pause")]
    if missing.slot not in _SLOTS or not words or any(word.kind in _NEVER_IN_A_NAME for word in words):
        return None
    span = (words[0].start, words[-1].end)
    if missing.slot != "number" and span[1] - span[0] > _LONGEST_NAME:
        return None
    return services.call_with(
        missing.partial.tool, dict(missing.partial.arguments), _SLOTS[missing.slot], span
    )
