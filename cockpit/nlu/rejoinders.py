"""Words that lean on the last turn: a correction of it, or an answer with more attached."""

from cockpit.core.intents import Answer, Do, Intent
from cockpit.nlu.forms import Talk
from cockpit.nlu.parsing import Parse, Parser
from cockpit.nlu.text import PAUSE, Text

_LONGEST_ANSWER = 5
_WAYS_TO_CORRECT: tuple[Talk, ...] = ("restates", "corrects", "narrows")
_ACTIONS = frozenset({"verb", "set", "way", "again", "particle"})


def correction(text: Text, parser: Parser) -> Parse | None:
    """ "I said…" may restate a whole request. After a bare "no", only a part of one corrects."""
    context = parser.context
    if not context.previous or context.previous_is_old or parser.answer(text):
        return None
    for way in _WAYS_TO_CORRECT:
        if not (slots := parser.grammar.talk_slots(way, text.units)):
            continue
        rest = text.part(*slots["rest"]).trimmed()
        kinds = {token.kind for token in parser.tokens(rest)}
        if way == "narrows":
            fits = "zone" in kinds and kinds.isdisjoint(("device", "way", "amount", "other"))
        else:
            fits = way == "restates" or "other" in kinds or kinds.isdisjoint(_ACTIONS)
        if rest.units and fits and (parse := parser.correcting().parse(rest)).is_a_plain_request:
            whole = parser.parse(text)
            if PAUSE not in text.units and whole.is_a_plain_request and whole.intents != parse.intents:
                # "No motorways" names no other destination.
                return None
            return parse._replace(corrects=tuple(parse.intents) != context.previous)
    return None


def answer_and_more(text: Text, parser: Parser) -> Parse | None:
    """ "Yes, and the sunroof". In "yes, but halfway" the yes is dropped, since it isn't to what was asked."""
    context = parser.context
    if not (context.asked_about or context.choices) or parser.answer(text):
        return None
    for end in range(min(_LONGEST_ANSWER, len(text.units) - 1), 0, -1):
        answer, rest = parser.answer(text.part(0, end)), text.part(end, len(text.units)).trimmed()
        if not (rest.units and (answer == Answer(True) or isinstance(answer, Do))):
            continue
        if not (more := parser.parse(rest)).is_a_plain_request:
            continue
        adds = parser.grammar.is_talk("adds", rest.without_pauses().units)
        apart = _subjects(more.intents).isdisjoint(_subjects([*context.asked_about]))
        if isinstance(answer, Do) or (context.asked_about and adds and apart):
            return more._replace(intents=[*filter(None, [answer]), *more.intents])
        return more
    return None


def _subjects(intents: list[Intent]) -> set[object]:
    calls = (intent.arguments for intent in intents if isinstance(intent, Do))
    return {(call.get("device"), call.get("zone")) for call in calls}
