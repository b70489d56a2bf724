"""The talk around a task on the screen: the filler, the stop at the money, and going on afterwards."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from cockpit.config import defaults
from cockpit.core.calls import Outcome, Receipt
from cockpit.core.intents import Context, Do, Reading
from cockpit.core.screen import GUI_TOOL, SCREEN, LeftSensitiveScreen, Searching
from cockpit.dialogue.cloud.briefing import RESUME_NOTE
from cockpit.dialogue.conversation import Conversation
from cockpit.dialogue.events import Heard, Permitted, Say, Step, reply
from cockpit.dialogue.prompt import Rank
from cockpit.dialogue.reports import target_in_words
from cockpit.dialogue.turn import Clarification, Turn
from cockpit.nlu.languages import Languages, Reviser
from cockpit.skills.car import Car
from cockpit.skills.screen.connect import check_screen, display_at, operating
from cockpit.skills.screen.reading import ScreenReader
from cockpit.skills.screen.rules import load_guard
from cockpit.skills.skill import Parts, Site, Skill

_WAITS_S = 300.0
_LATE_WORD_S = 30.0
"""The screen often changes a moment before the driver says that they are done."""
_BY_HAND = ("screen-payment", "screen-code", "screen-password")


class ScreenControl(Skill):
    name, tools = SCREEN, (GUI_TOOL,)
    checks = {"screen": check_screen}

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        super().__init__(conversation, parts)
        self._filled: Turn | None = None
        self._paused: Turn | None = None
        self._listens_until = -math.inf

    @classmethod
    def reviser(cls, languages: Languages) -> Reviser:
        return ScreenReader(languages).revise

    @classmethod
    async def connect(cls, car: Car, site: Site) -> Car:
        if not site.settings.screen:
            return car
        display, guard = (
            display_at(site.settings),
            load_guard(site.settings.guardrails or defaults.GUARDRAILS),
        )
        operator = operating(display, guard, site.clock, site.post)
        return car.with_screen(await site.stack.enter_async_context(operator))

    def add_to(self, context: Context) -> Context:
        return replace(context, screen=glimpse.labels) if (glimpse := self.world.glimpse()) else context

    def claims(self, heard: Heard, reading: Reading) -> bool:
        letters = "".join(filter(str.isalnum, heard.text.casefold()))
        awaited = heard.address != "overheard" and self.world.now() < self._listens_until
        awaited &= self.talk.rank is not Rank.URGENT
        return awaited and any(re.fullmatch(b.say("screen_done"), letters) for b in self.talk.books.values())

    def take_claimed(self, heard: Heard, reading: Reading) -> list[Step]:
        if (glimpse := self.world.glimpse()) and glimpse.hands_off:
            return reply(self.talk.book, [glimpse.hands_off[self.talk.language]])
        return self._resume(self._take_paused())

    def settled(self, turn: Turn, receipts: Sequence[Receipt]) -> None:
        if not (self.concerns(receipts) and (glimpse := self.world.glimpse())):
            return
        refused = any(receipt.decision.rule in _BY_HAND for receipt in receipts)
        if refused or glimpse.hands_off:
            self._paused, self._listens_until = turn, self.world.now() + _WAITS_S
        if glimpse.hands_off and not refused:
            turn.remarks.insert(0, glimpse.hands_off[turn.book.language])
        outcomes = (outcome for receipt in receipts for outcome in receipt.outcomes)
        if offer := next((o for o in outcomes if o.choices and o.effect.subject == SCREEN), None):
            question = turn.book.say("screen_choose", places=turn.book.listed(offer.choices))
            turn.clarification = Clarification(question, {"choices": _calls_for(offer)})

    def stop(self) -> None:
        self._paused, self._listens_until = None, -math.inf

    def handle(self, event: object) -> list[Step]:
        talk, operator = self.talk, self.parts.car.screen
        if operator and isinstance(event, Heard | LeftSensitiveScreen):
            operator.new_request()
        match event:
            case Searching(target, kind_of_list) if (turn := talk.latest) and turn is not self._filled:
                self._filled, sought = turn, target_in_words(turn.book, target, kind_of_list)
                filler = turn.book.say("screen_searching", target=sought)
                return [Say(filler, turn.book.language, filler=True)]
            case LeftSensitiveScreen() if paused := self._take_paused():
                return [] if talk.rank is Rank.CONSENT or talk.cloud.busy else self._resume(paused)
            case Permitted(screen=bool(allowed)) if operator and allowed != operator.allowed:
                operator.allow(allowed)
                return talk.cloud.withdraw_context()
        return []

    def _take_paused(self) -> Turn | None:
        """The turn that was waiting for the driver, if one still is."""
        paused, self._paused = self._paused if self.world.now() < self._listens_until else None, None
        if paused:
            self._listens_until = self.world.now() + _LATE_WORD_S
        return paused

    def _resume(self, paused: Turn | None) -> list[Step]:
        """The driver has done the private step by hand. Only the model has a task with more steps."""
        ready = functools.partial(self.talk.say, "screen_ready")
        if not (paused and paused.by_model and self.talk.cloud.access.open):
            return ready()
        turn = self.talk.new_turn(paused.seat, paused.book.language)
        turn.woken = False
        return self.talk.cloud.begin(turn, Heard(RESUME_NOTE), ready)


def _calls_for(offer: Outcome) -> tuple[Do, ...]:
    named = zip(offer.details["indexes"].split(), offer.choices, strict=True)
    targets = ({"index": int(index), "text_match": name or index} for index, name in named)
    return tuple(Do(GUI_TOOL, {**offer.effect.arguments, "target_element": target}) for target in targets)
