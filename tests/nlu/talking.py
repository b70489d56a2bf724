"""Reads a few turns in a row, and writes intents briefly."""

from dataclasses import astuple, replace

from cockpit.core.intents import Context, Do, Later, Missing, Unsupported

CONTACTS = ("妈妈", "爸爸", "张伟", "Mum", "Mom", "Dad", "John Smith")


def read(nlu, turns, **details):
    """The last reading of turns that are joined by `>>`."""
    context = Context(**{"language": "zh", "contacts": CONTACTS, **details})
    for text in turns.split(">>"):
        reading = nlu.read(text, context)
        calls = tuple(intent for intent in reading.intents if isinstance(intent, Do))
        missing = next((intent for intent in reading.intents if isinstance(intent, Missing)), None)
        context = replace(context, previous=calls or context.previous, missing=missing)
    return reading


def in_brief(intents):
    return "; ".join(dict.fromkeys(map(_brief, intents))) or "-"


def _brief(intent):
    match intent:
        case Do(tool, arguments):
            return " ".join(map(str, arguments.values())) or tool
        case Later(calls, after_s, when, at_minutes):
            return f"later {when or at_minutes or format(after_s, 'g')}: {in_brief(calls)}"
        case Missing(slot):
            return f"missing {slot}"
        case Unsupported():
            return "unsupported"
    return " ".join(
        [type(intent).__name__.lower(), *(str(part) for part in astuple(intent) if part not in (None, ()))]
    )
