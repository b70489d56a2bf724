"""What was just said, for "a bit more", an answer to our question, or "the second one"."""

import math
from dataclasses import replace

from cockpit.core.calls import Outcome
from cockpit.core.intents import Context, Do, Missing
from cockpit.core.screen import GUI_TOOL, SCREEN
from cockpit.core.signals import Seat
from cockpit.dialogue.turn import Turn

_SUBJECT_LASTS_S = 120.0
_QUESTION_LASTS_S = 30.0


class Recent:
    def __init__(self) -> None:
        self._previous: dict[Seat, tuple[float, tuple[Do, ...]]] = {}
        self._missing: Missing | None = None
        self._choices: tuple[Do, ...] = ()
        self._asked_at = -math.inf

    def asking(self, now: float) -> bool:
        return now - self._asked_at < _QUESTION_LASTS_S

    def add_to(self, context: Context, now: float) -> Context:
        said_at, previous = self._previous.get(context.seat, (-math.inf, ()))
        context = replace(context, previous=previous if now - said_at < _SUBJECT_LASTS_S else ())
        return replace(context, missing=self._missing, choices=self._choices) if self.asking(now) else context

    def note_turn(self, turn: Turn, now: float) -> None:
        if turn.calls:
            self._previous[turn.seat] = (
                now,
                tuple(call for call, origin in turn.calls if origin == "device"),
            )
        self._missing, self._choices = turn.missing, ()
        self._asked_at = now if turn.missing else -math.inf

    def note_choices(self, offer: Outcome, now: float) -> None:
        action = offer.effect.change
        self._choices = tuple(
            Do("nav_commander", {"action": action, "poi_name": name}) for name in offer.choices
        )
        if offer.effect.subject == SCREEN:
            named = zip(offer.details["indexes"].split(), offer.choices, strict=True)
            targets = ({"index": int(index), "text_match": name or index} for index, name in named)
            self._choices = tuple(
                Do(GUI_TOOL, {**offer.effect.arguments, "target_element": t}) for t in targets
            )
        self._missing, self._asked_at = None, now

    def forget_question(self) -> None:
        self._asked_at = -math.inf
