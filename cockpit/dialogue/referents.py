"""What "it" means, and what "a bit more" is more of."""

import math
from dataclasses import replace

from cockpit.core.calls import Effect
from cockpit.core.hazards import CLOSINGS
from cockpit.core.intents import Ask, Context, Do
from cockpit.core.signals import SEATS, Seat
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_LASTS_S = 120.0
_IS_SURE_S = 30.0


class Referents:
    def __init__(self, world: World) -> None:
        self._world = world
        self._previous: dict[Seat, tuple[float, tuple[Do, ...]]] = {}

    def add_to(self, context: Context) -> Context:
        said_at, previous = self._previous.get(context.seat, (-math.inf, ()))
        age = self._world.now() - said_at
        return (
            replace(context, previous=previous, previous_is_old=age > _IS_SURE_S)
            if age < _LASTS_S
            else context
        )

    def note(self, turn: Turn) -> None:
        now, calls = self._world.now(), tuple(call for call, origin in turn.calls if origin == "device")
        if turn.calls and not turn.remarks:
            # Whoever has a hand in it may be the one to say "open it".
            effects = self._effects(calls, turn.seat)
            closes = any(turn.book.profile.hazard_of(e.subject, e.change) in CLOSINGS for e in effects)
            self._previous |= dict.fromkeys(SEATS if closes else (turn.seat,), (now, calls))
        elif not self._asks_about_the_same(turn):
            self.forget()

    def forget(self) -> None:
        """After a declined turn or a question, "it" is whatever that was about."""
        self._previous.clear()

    def _asks_about_the_same(self, turn: Turn) -> bool:
        asked = turn.reading.intents if turn.reading else ()
        subjects = {e.subject for e in self._effects(self._previous.get(turn.seat, (0, ()))[1], turn.seat)}
        return bool(asked) and all(isinstance(one, Ask) and one.device in subjects for one in asked)

    def _effects(self, calls: tuple[Do, ...], seat: Seat) -> list[Effect]:
        return [e for call in calls for e in self._world.preview(call.tool, call.arguments, seat).effects]
