"""What "it" means, and what "a bit more" is more of."""

import math
from dataclasses import replace
from typing import NamedTuple

from cockpit.core.calls import Effect
from cockpit.core.hazards import CLOSINGS
from cockpit.core.intents import Ask, Context, Do
from cockpit.core.signals import SEATS, Seat
from cockpit.dialogue.turn import Turn
from cockpit.dialogue.world import World

_LASTS_S = 120.0
_IS_SURE_S = 30.0


class _Mention(NamedTuple):
    at: float = -math.inf
    turn: int = 0
    calls: tuple[Do, ...] = ()


class Referents:
    def __init__(self, world: World) -> None:
        self._world = world
        self._previous: dict[Seat, _Mention] = {}
        self._question: tuple[float, Ask | None] = -math.inf, None

    def add_to(self, context: Context) -> Context:
        now, own = self._world.now(), self._previous.get(context.seat, _Mention())
        latest = max(self._previous.values(), key=lambda mention: mention.turn, default=own)
        asked_at, question = self._question
        return replace(
            context,
            previous=own.calls if now - own.at < _LASTS_S else (),
            previous_is_old=_IS_SURE_S < now - own.at < _LASTS_S,
            latest=latest.calls if now - latest.at < _IS_SURE_S else (),
            last_question=question if now - asked_at < _IS_SURE_S else None,
        )

    def last_turn_of(self, seat: Seat) -> int:
        return self._previous.get(seat, _Mention()).turn

    def note(self, turn: Turn) -> None:
        now, calls = self._world.now(), tuple(call for call, origin in turn.calls if origin == "device")
        if turn.calls and not turn.remarks:
            # Whoever has a hand in it may be the one to say "open it".
            effects = self._effects(calls, turn.seat)
            closes = any(turn.book.profile.hazard_of(e.subject, e.change) in CLOSINGS for e in effects)
            self._previous |= dict.fromkeys(
                SEATS if closes else (turn.seat,), _Mention(now, turn.number, calls)
            )
        elif not self._asks_about_the_same(turn):
            self.forget()
        asked = turn.reading.intents if turn.reading else ()
        self._question = now, next((intent for intent in reversed(asked) if isinstance(intent, Ask)), None)

    def forget(self) -> None:
        """After a declined turn or a question, "it" is whatever that was about."""
        self._previous.clear()
        self._question = -math.inf, None

    def _asks_about_the_same(self, turn: Turn) -> bool:
        asked = turn.reading.intents if turn.reading else ()
        subjects = {
            e.subject for e in self._effects(self._previous.get(turn.seat, _Mention()).calls, turn.seat)
        }
        return bool(asked) and all(isinstance(one, Ask) and one.device in subjects for one in asked)

    def _effects(self, calls: tuple[Do, ...], seat: Seat) -> list[Effect]:
        return [e for call in calls for e in self._world.preview(call.tool, call.arguments, seat).effects]
