"""The talk around a task on the screen: the filler, the stop at the money, and going on afterwards."""

import math
import re
from collections.abc import Mapping, Sequence

from cockpit.core.calls import Receipt
from cockpit.core.screen import SCREEN, Searching
from cockpit.dialogue.events import Heard, Say, Step
from cockpit.dialogue.phrasebook import Phrasebook
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_WAITS_S = 300.0
_LATE_WORD_S = 30.0
"""The screen often changes a moment before the driver says that they are done."""
_BY_HAND = ("screen-payment", "screen-code", "screen-password")


class ScreenTask:
    def __init__(self, world: World) -> None:
        self._world = world
        self._turn: Turn | None = None
        self._filled: Turn | None = None
        self._paused: Turn | None = None
        self._listens_until = -math.inf

    def begin(self, turn: Turn) -> None:
        self._turn = turn

    def filler(self, news: Searching) -> list[Step]:
        turn = self._turn
        if turn is None or turn is self._filled:
            return []
        self._filled, sought = turn, target_in_words(turn.book, news.target, news.kind_of_list)
        return [
            Say(turn.book.say("screen_searching", target=sought), turn.book.language, True, personal=True)
        ]

    def after(self, turn: Turn, receipts: Sequence[Receipt]) -> list[str]:
        """What there is to add to the report of these receipts."""
        glimpse = self._world.glimpse()
        if not (glimpse and any(effect.subject == SCREEN for r in receipts for effect in r.effects)):
            return []
        refused = any(receipt.decision.rule in _BY_HAND for receipt in receipts)
        if refused or glimpse.hands_off:
            self._paused, self._listens_until = turn, self._world.now() + _WAITS_S
        return [glimpse.hands_off[turn.book.language]] if glimpse.hands_off and not refused else []

    def is_told_done(self, heard: Heard, books: Sequence[Phrasebook]) -> bool:
        letters = "".join(filter(str.isalnum, heard.text.casefold()))
        awaited = heard.address != "overheard" and self._world.now() < self._listens_until
        return awaited and any(re.fullmatch(book.say("screen_done"), letters) for book in books)

    def resume(self) -> Turn | None:
        """The turn that was waiting for the driver, if one still is."""
        paused, self._paused = self._paused if self._world.now() < self._listens_until else None, None
        if paused:
            self._listens_until = self._world.now() + _LATE_WORD_S
        return paused

    def abandon(self) -> None:
        self._paused, self._listens_until = None, -math.inf


def target_in_words(book: Phrasebook, target: Mapping[str, object], kind_of_list: str = "") -> str:
    thing = book.say(f"screen_{kind_of_list or 'item'}")
    if best := target.get("best"):
        return book.say(f"screen_best_{best}", thing=thing)
    name = target.get("text_match")
    return book.say("screen_named", name=str(name)[:40]) if name else book.say("screen_that")
