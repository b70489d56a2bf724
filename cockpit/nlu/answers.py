"""Utterances that only answer: yes, no, stop, a place from a list, or what was just asked for."""

from collections.abc import Sequence

from cockpit.core.intents import Answer, Context, Do, Intent, Later, Stop
from cockpit.nlu.grammar import Grammar
from cockpit.nlu.names import NAME_SLOTS, picked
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


def chosen(text: Text, grammar: Grammar, context: Context) -> Do | None:
    """One of the places or people that were offered. Where there was only one, a yes will do."""
    if (
        len(context.choices) == 1
        and not context.asked_about
        and plain_answer(grammar.alphabet.spell(text.units), grammar, context.spoken) == Answer(True)
    ):
        return context.choices[0]
    choice = picked(text.units, grammar, context)
    if choice and context.missing and context.missing.slot == "destination" and context.missing.partial:
        return Do(choice.tool, {**choice.arguments, **context.missing.partial.arguments})
    return choice


def supplied(tokens: Sequence[Token], services: Services) -> list[Intent]:
    """A bare name, number or time, given because we asked for it, or in place of the last."""
    context = services.context
    missing = context.missing
    if context.correcting and context.previous:
        return _renamed(context.previous[0], tokens, services)
    if not (missing and missing.partial and tokens):
        return []
    if missing.slot == "time":
        time = next((token for token in tokens if token.kind in ("delay", "span")), None)
        return [Later((missing.partial,), after_s=time.number)] if time else []
    return (
        _with_name(missing.partial, _SLOTS[missing.slot], tokens, services) if missing.slot in _SLOTS else []
    )


def _renamed(call: Do, tokens: Sequence[Token], services: Services) -> list[Intent]:
    slot = next((slot for slot in NAME_SLOTS if slot in call.arguments), None)
    is_a_remark = any(token.kind in ("is", "remark", "done", "state", "too") for token in tokens)
    if slot is None or is_a_remark or all(token.kind != "other" for token in tokens):
        return []
    partial = Do(call.tool, {name: value for name, value in call.arguments.items() if name != slot})
    return _with_name(partial, slot, tokens, services)


def _with_name(partial: Do, slot: str, tokens: Sequence[Token], services: Services) -> list[Intent]:
    words = [token for token in tokens if token.kind not in ("tail", "asked", "pause")]
    if not words or any(word.kind in _NEVER_IN_A_NAME for word in words):
        return []
    span = (words[0].start, words[-1].end)
    if slot != "number" and span[1] - span[0] > _LONGEST_NAME:
        return []
    return services.call_with(partial.tool, dict(partial.arguments), slot, span)
