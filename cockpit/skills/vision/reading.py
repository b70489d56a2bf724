"""Turns the entries of this skill's phrases into requests."""

from dataclasses import replace
from typing import Any

from cockpit.core.intents import Context, Do, Reading, See
from cockpit.nlu.languages import Languages
from cockpit.nlu.text import Text


def revise(languages: Languages, words: Text, reading: Reading, context: Context) -> Reading:
    if not (found := languages.intent("vision", words)) or found.name == "vision.nothing":
        return reading
    parts: list[Any] = found.name.split(".")
    what, detail, number = parts[1], parts[-1], found.slots.get("count")
    commands = any(isinstance(intent, Do) and "device" in intent.arguments for intent in reading.intents)
    # "What's that?" with no wake word is more likely meant for another occupant.
    if (what == "refer" and commands) or (what == "this" and not (context.woken or context.seeing)):
        return reading
    if what in ("mode", "cameras", "rest"):
        request = See(what, setting=detail)
    else:
        kind: Any = "clip" if detail == "clip" else "snapshot"
        request = See(what, detail == "screen", kind, int(number) if number else None)
    return replace(reading.meaning(request), unfinished=False)
