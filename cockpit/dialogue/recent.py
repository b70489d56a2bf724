"""What was just said, for "a bit more", an answer to our question, or "the second one"."""

import math
from dataclasses import replace

from cockpit.core.calls import Effect, Outcome
from cockpit.core.hazards import CLOSINGS
from cockpit.core.intents import Ask, Context, Do, Missing
from cockpit.core.screen import GUI_TOOL, SCREEN
from cockpit.core.signals import SEATS, Seat
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_SUBJECT_LASTS_S = 120.0
_SUBJECT_IS_SURE_S = 30.0
_QUESTION_LASTS_S = 30.0


class Recent:
    def __init__(self, world: World) -> None:
        self._world = world
        self._previous: dict[Seat, tuple[float, tuple[Do, ...]]] = {}
        self._missing: Missing | None = None
        self._choices: tuple[Do, ...] = ()
        self._asked_at = -math.inf

    @property
    def asking(self) -> bool:
        return self._world.now() - self._asked_at < _QUESTION_LASTS_S

    def add_to(self, context: Context) -> Context:
        said_at, previous = self._previous.get(context.seat, (-math.inf, ()))
        if (age := self._world.now() - said_at) < _SUBJECT_LASTS_S:
            context = replace(context, previous=previous, previous_is_old=age > _SUBJECT_IS_SURE_S)
        return replace(context, missing=self._missing, choices=self._choices) if self.asking else context

    def note_turn(self, turn: Turn) -> None:
        now, calls = self._world.now(), tuple(call for call, origin in turn.calls if origin == "device")
        if turn.calls and not turn.remarks:
            # Whoever has a hand in it may be the one to say "open it".
            hazards = {
                turn.book.profile.hazard_of(e.subject, e.change) for e in self._effects(calls, turn.seat)
            }
            self._previous |= dict.fromkeys(SEATS if hazards & CLOSINGS else (turn.seat,), (now, calls))
        elif not self._asks_about_the_subject(turn):
            self.drop_subject()
        self._missing, self._choices = turn.missing, ()
        self._asked_at = now if turn.missing else -math.inf

    def drop_subject(self) -> None:
        """After a declined turn or a question, "it" is whatever that was about."""
        self._previous.clear()

    def note_choices(self, offer: Outcome) -> None:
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
        self._missing, self._asked_at = None, self._world.now()

    def forget_question(self) -> None:
        self._asked_at = -math.inf

    def _asks_about_the_subject(self, turn: Turn) -> bool:
        wishes = turn.reading.intents if turn.reading else ()
        subjects = {e.subject for e in self._effects(self._previous.get(turn.seat, (0, ()))[1], turn.seat)}
        return bool(wishes) and all(isinstance(wish, Ask) and wish.device in subjects for wish in wishes)

    def _effects(self, calls: tuple[Do, ...], seat: Seat) -> list[Effect]:
        return [e for call in calls for e in self._world.preview(call.tool, call.arguments, seat).effects]
