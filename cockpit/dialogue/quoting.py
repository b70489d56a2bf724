"""Asks the owner's manual, and quotes it. The device and the model's turns both do."""

import re
from collections.abc import Sequence

from cockpit.core.manual import Sentence
from cockpit.dialogue.events import LookUp, Say
from cockpit.dialogue.phrasebook import Phrasebook


def look_up(turn: int, question: str, book: Phrasebook, call_id: str | None = None) -> LookUp:
    return LookUp(turn, question, Say(book.sentence([book.say("one_moment")]), book.language, True), call_id)


def afterword(warning: Sentence | None, source: Sentence, section: str, book: Phrasebook) -> list[str]:
    parts = [book.say("manual_warning", warning=quoted([warning], book))] if warning else []
    if page := source.page_to_say:
        return [*parts, book.say("manual_page", page=page)]
    return parts + [book.say("manual_section", section=section)] * bool(section)


def quoted(sentences: Sequence[Sentence], book: Phrasebook) -> str:
    texts = (sentence.text.replace(" — ", book.say("comma")).rstrip(" ,，;；") for sentence in sentences)
    ended = (
        text + book.say("full_stop") * (not re.search(r"[.!?:。！？：][”’)）]?$", text)) for text in texts
    )
    return book.say("space").join(ended)
