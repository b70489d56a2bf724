"""Answers from the owner's manual in its own words, and reads on when asked to."""

import math
import re
from collections.abc import Mapping, Sequence

from cockpit.core import intents
from cockpit.core.intents import Reading
from cockpit.core.language import Language, has_han
from cockpit.core.manual import Finding, Sentence
from cockpit.dialogue.events import Heard, LookedUp, LookUp, Say, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.world import World

_READING_LASTS_S = 120.0
_AT_A_TIME = 2


def is_for_manual(words: str, reading: Reading, world: World) -> bool:
    """A command is never taken for a question, and "what's the temperature" is the car's to answer."""
    if not all(isinstance(w, intents.Unsupported | intents.Missing | intents.Ask) for w in reading.intents):
        return False
    enquiry = world.enquiry(words)
    return enquiry.how_to or (
        enquiry.about_car and all(isinstance(w, intents.Unsupported) for w in reading.intents)
    )


def look_up(turn: int, question: str, book: Phrasebook, call_id: str | None = None) -> LookUp:
    return LookUp(turn, question, Say(book.sentence([book.say("one_moment")]), book.language, True), call_id)


def reply_to(finding: Finding | None, books: Mapping[Language, Phrasebook], language: Language) -> Say:
    """None is a manual that couldn't be read."""
    if finding is None or not finding.found:
        return Say(books[language].say("manual_not_found" if finding else "manual_missing"), language)
    # The voice must be the manual's, whatever the question's language.
    book = books["zh" if has_han(finding.answer[0].text) else "en"]
    parts = [book.say("manual_says", answer=_quoted(finding.answer, book))]
    parts += [book.say("manual_only_for", models=book.listed(finding.only_for))] if finding.only_for else []
    parts += afterword(finding.warning, finding.answer[0], finding.chunks[0].section, book)
    return Say(book.say("space").join(parts), book.language, personal=True, can_wait=True)


def afterword(warning: Sentence | None, source: Sentence, section: str, book: Phrasebook) -> list[str]:
    parts = [book.say("manual_warning", warning=_quoted([warning], book))] if warning else []
    if page := source.page_to_say:
        return [*parts, book.say("manual_page", page=page)]
    return parts + [book.say("manual_section", section=section)] * bool(section)


def _quoted(sentences: Sequence[Sentence], book: Phrasebook) -> str:
    texts = (sentence.text.replace(" — ", book.say("comma")).rstrip(" ,，;；") for sentence in sentences)
    ended = (
        text + book.say("full_stop") * (not re.search(r"[.!?:。！？：][”’)）]?$", text)) for text in texts
    )
    return book.say("space").join(ended)


class ManualReading:
    def __init__(self, books: Mapping[Language, Phrasebook]) -> None:
        self._books = books
        self._awaited: tuple[int, Language] | None = None
        self._book = books["zh"]
        self._rest: Sequence[Sentence] = ()
        self._page: str | None = None
        self._read_at = -math.inf

    def new_subject(self, turn: int = 0, language: Language = "zh") -> None:
        """Only what is found for this turn is still wanted."""
        self._awaited, self._read_at = (turn, language), -math.inf

    def found(self, news: LookedUp, now: float) -> list[Step]:
        if not self._awaited or self._awaited[0] != news.turn:
            return []
        reply = reply_to(news.finding, self._books, self._awaited[1])
        if news.finding and news.finding.found:
            self._book, self._rest, self._read_at = self._books[reply.language], news.finding.rest, now
            self._page = news.finding.answer[0].page_to_say
        return [reply]

    def is_open(self, now: float) -> bool:
        return now - self._read_at < _READING_LASTS_S

    def is_asked_for_more(self, heard: Heard, now: float) -> bool:
        """Just after an answer, 继续 means the manual and not the music."""
        letters = "".join(filter(str.isalnum, heard.text.casefold()))
        prompts = (re.fullmatch(book.say("go_on"), letters) for book in self._books.values())
        return heard.address != "overheard" and self.is_open(now) and any(prompts)

    def read_on(self, now: float) -> list[Step]:
        book, part = self._book, self._rest[:_AT_A_TIME]
        if not part:
            self._read_at = -math.inf
            return [Say(book.say("manual_end"), book.language)]
        self._rest, self._read_at = self._rest[_AT_A_TIME:], now
        warned = next((place for place, sentence in enumerate(part) if sentence.tone == "warning"), len(part))
        parts = [_quoted(part[:warned], book)]
        parts += [book.say("manual_warning", warning=_quoted(part[warned:], book))] * (warned < len(part))
        if (page := part[-1].page_to_say) != self._page:
            self._page = page
            parts.append(book.say("manual_page", page=page))
        return [Say(book.say("space").join(filter(None, parts)), book.language, personal=True, can_wait=True)]
