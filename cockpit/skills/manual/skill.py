"""Answers from the owner's manual in its own words, and reads on when asked to."""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cockpit.core.intents import Ask, Missing, Named, Reading, Unsupported
from cockpit.core.language import Language, has_han
from cockpit.core.manual import Finding, Sentence
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Heard, LookedUp, LookUp, Say, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.prompt import Prompt
from cockpit.dialogue.quoting import afterword, look_up, quoted
from cockpit.dialogue.turn import Turn
from cockpit.skills.car import Car
from cockpit.skills.manual.lookup import WorkerLookup, check_manual
from cockpit.skills.skill import Parts, Site, Skill

_READING_LASTS_S = 120.0
_AT_A_TIME = 2
_SURE_OF_THE_TOPIC = 0.8


class OwnersManual(Skill):
    name = "manual"
    checks = {"manual": check_manual}

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._searches = 0

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if not site.manual:
            return car
        lookup = WorkerLookup(site.manual)
        site.stack.push_async_callback(lookup.close)
        if site.settings.manual.file:
            # It may need indexing, and a fault in it should be logged now and not at the first question.
            lookup.look_up("", lambda _: None)
        return replace(car, manual_lookup=lookup)

    @property
    def busy(self) -> bool:
        return self._searches > 0

    def invites(self, heard: Heard) -> bool:
        """One question about the car leads to another, with no wake word."""
        follows = heard.address == "follow_up" and heard.channel != "loudspeaker"
        return follows and bool(self.talk.prompt_of(self)) and self.world.enquiry(heard.text).about_car

    def answer(self, turn: Turn, reading: Reading) -> list[Step] | None:
        """A command is never taken for a question, and "what's the temperature" is the car's to answer."""
        if not self._is_for_the_manual(turn.heard.text, reading):
            return None
        cloud = self.talk.cloud
        question = look_up(turn.number, turn.heard.text, turn.book)
        return [*cloud.notice(turn.book), question, *cloud.device_did(turn, ())]

    def _is_for_the_manual(self, text: str, reading: Reading) -> bool:
        asked = reading.intents
        if asked == (Named("manual.question"),):
            return True
        if not all(isinstance(intent, Unsupported | Missing | Ask) for intent in asked):
            return False
        enquiry = self.world.enquiry(text)
        topics = {intent.topic for intent in asked if isinstance(intent, Unsupported) and intent.topic}
        # The manual can't know how much fuel is left, or whether the airbag is on.
        about_now = "unreported" in topics or any(isinstance(intent, Ask) for intent in asked)
        if about_now or (topics and reading.confidence > _SURE_OF_THE_TOPIC):
            return enquiry.asks_how and (enquiry.about_car or not topics)
        return enquiry.how_to or (enquiry.about_car and all(isinstance(i, Unsupported) for i in asked))

    def perform(self, step: Step) -> list[Step]:
        if not isinstance(step, LookUp):
            return []

        def deliver(finding: Finding | None) -> None:
            self._searches -= 1
            self.parts.post(LookedUp(step.turn, step.question, finding, step.call_id))

        self._searches += 1
        if lookup := self.parts.car.manual_lookup:
            lookup.look_up(step.question, deliver)
        else:
            deliver(None)
        return [step.meanwhile] if lookup and not lookup.is_awake else []

    def handle(self, event: object) -> list[Step]:
        turn = self.talk.subject
        if not (isinstance(event, LookedUp) and event.call_id is None and turn and turn.number == event.turn):
            return []
        reply = reply_to(finding := event.finding, self.talk.books, turn.book.language)
        if finding and finding.found:
            self._offer_more(self.talk.books[reply.language], finding.rest, finding.answer[0].page_to_say)
        return [reply]

    def _offer_more(self, book: Phrasebook, rest: Sequence[Sentence], page: str | None) -> None:
        read_on = functools.partial(self._read_on, book, rest, page)
        self.talk.open(Prompt(self, self.world.now() + _READING_LASTS_S, read_on))

    def _read_on(
        self, book: Phrasebook, rest: Sequence[Sentence], last_page: str | None, heard: Heard, _: Reading
    ) -> list[Step] | None:
        """Just after an answer, 继续 means the manual and not the music."""
        letters = "".join(filter(str.isalnum, heard.text.casefold()))
        asked = any(re.fullmatch(one.say("go_on"), letters) for one in self.talk.books.values())
        if not asked or heard.address == "overheard" or heard.channel == "loudspeaker":
            return None
        if not (part := rest[:_AT_A_TIME]):
            self.talk.close_prompt()
            return [Say(book.say("manual_end"), book.language)]
        self._offer_more(book, rest[_AT_A_TIME:], page := part[-1].page_to_say)
        warned = next((place for place, sentence in enumerate(part) if sentence.tone == "warning"), len(part))
        parts = [quoted(part[:warned], book)]
        parts += [book.say("manual_warning", warning=quoted(part[warned:], book))] * (warned < len(part))
        parts += [book.say("manual_page", page=page)] * (page != last_page)
        return [Say(book.say("space").join(filter(None, parts)), book.language, can_wait=True)]


def reply_to(finding: Finding | None, books: Mapping[Language, Phrasebook], language: Language) -> Say:
    """None is a manual that couldn't be read."""
    if finding is None or not finding.found:
        return Say(books[language].say("manual_not_found" if finding else "manual_missing"), language)
    # The voice must be the manual's, whatever the question's language.
    book = books["zh" if has_han(finding.answer[0].text) else "en"]
    parts = [book.say("manual_says", answer=quoted(finding.answer, book))]
    parts += [book.say("manual_only_for", models=book.listed(finding.only_for))] if finding.only_for else []
    parts += afterword(finding.warning, finding.answer[0], finding.chunks[0].section, book)
    return Say(book.say("space").join(parts), book.language, can_wait=True)
